format: 1
id: public-forum
name: Public Forum
preparation_minutes: 3
preparation_drawn: true
either_side_opens: true
speeches:
  - {name: First Constructive, side: for, seats: [1], duty: case, minutes: 4}
  - {name: Second Constructive, side: against, seats: [1], duty: case, minutes: 4}
  - {name: First Crossfire, side: for, seats: [1], duty: crossfire, minutes: 3}
  - {name: First Rebuttal, side: for, seats: [2], duty: rebuttal, minutes: 4}
  - {name: Second Rebuttal, side: against, seats: [2], duty: rebuttal, minutes: 4}
  - {name: Second Crossfire, side: for, seats: [2], duty: crossfire, minutes: 3}
  - {name: First Summary, side: for, seats: [1], duty: summary, minutes: 3}
  - {name: Second Summary, side: against, seats: [1], duty: summary, minutes: 3}
  - {name: Grand Crossfire, side: for, seats: [1, 2], duty: crossfire, minutes: 3}
  - {name: First Final Focus, side: for, seats: [2], duty: summary, minutes: 2}
  - {name: Second Final Focus, side: against, seats: [2], duty: summary, minutes: 2}
