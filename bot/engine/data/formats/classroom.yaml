format: 1
id: classroom
name: Classroom
preparation_minutes: 5
speeches:
  - {name: Opening for, side: for, duty: case, minutes: 3}
  - {name: Opening against, side: against, duty: case, minutes: 3}
  - {name: Closing for, side: for, duty: summary, minutes: 2}
  - {name: Closing against, side: against, duty: summary, minutes: 2}
