format: 1
id: british-parliamentary
name: British Parliamentary
preparation_minutes: 15
points_of_information: {protected_minutes: 1, seconds: 15}
speeches:
  - {name: Prime Minister, side: for, seats: [1], duty: case, minutes: 7}
  - {name: Leader of the Opposition, side: against, seats: [1], duty: case, minutes: 7}
  - {name: Deputy Prime Minister, side: for, seats: [2], duty: rebuttal, minutes: 7}
  - {name: Deputy Leader of the Opposition, side: against, seats: [2], duty: rebuttal, minutes: 7}
  - {name: Member of the Government, side: for, seats: [3], duty: extension, minutes: 7}
  - {name: Member of the Opposition, side: against, seats: [3], duty: extension, minutes: 7}
  - {name: Government Whip, side: for, seats: [4], duty: summary, minutes: 7}
  - {name: Opposition Whip, side: against, seats: [4], duty: summary, minutes: 7}
