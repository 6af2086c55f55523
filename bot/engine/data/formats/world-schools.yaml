format: 1
id: world-schools
name: World Schools
preparation_minutes: 60
points_of_information: {protected_minutes: 1, seconds: 15}
speeches:
  - {name: First Proposition, side: for, seats: [1], duty: case, minutes: 8}
  - {name: First Opposition, side: against, seats: [1], duty: case, minutes: 8}
  - {name: Second Proposition, side: for, seats: [2], duty: rebuttal, minutes: 8}
  - {name: Second Opposition, side: against, seats: [2], duty: rebuttal, minutes: 8}
  - {name: Third Proposition, side: for, seats: [3], duty: summary, minutes: 8}
  - {name: Third Opposition, side: against, seats: [3], duty: summary, minutes: 8}
  - {name: Opposition Reply, side: against, seats: [1, 2], duty: summary, minutes: 4, interruptible: false}
  - {name: Proposition Reply, side: for, seats: [1, 2], duty: summary, minutes: 4, interruptible: false}
