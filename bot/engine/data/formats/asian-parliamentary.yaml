format: 1
id: asian-parliamentary
name: Asian Parliamentary
preparation_minutes: 30
points_of_information: {protected_minutes: 1, seconds: 15}
speeches:
  - {name: Prime Minister, side: for, seats: [1], duty: case, minutes: 7}
  - {name: Leader of the Opposition, side: against, seats: [1], duty: case, minutes: 7}
  - {name: Deputy Prime Minister, side: for, seats: [2], duty: rebuttal, minutes: 7}
  - {name: Deputy Leader of the Opposition, side: against, seats: [2], duty: rebuttal, minutes: 7}
  - {name: Government Whip, side: for, seats: [3], duty: summary, minutes: 7}
  - {name: Opposition Whip, side: against, seats: [3], duty: summary, minutes: 7}
  - {name: Opposition Reply, side: against, seats: [1, 2], duty: summary, minutes: 4, interruptible: false}
  - {name: Government Reply, side: for, seats: [1, 2], duty: summary, minutes: 4, interruptible: false}
