/** A link to every screen, each with something going on. */
export const SCREENS = [
  "",
  "juniper?cards=40&moves=22,11,1,37&reveal=on",
  "juniper/chain?cards=20&moves=3,6",
  "juniper/winners?reveal=on",
  "hanoi?disks=4&moves=AB&reveal=on",
  "hanoi/timeline?disks=100&at=2^99",
  "hanoi/cache?reveal=on",
  "hanoi/maker",
  "poison?plan=rounds&poisoned=9&day=10&reveal=on",
  "poison/design?bottles=5&tasters=2&reveal=on",
  "juniper/learn?step=5&moves=35,5",
  "juniper/learn?step=10&moves=1,7,5",
  "hanoi/learn?step=7",
  "hanoi/learn?step=9&moves=n50",
  "poison/learn?step=10&moves=1_1_0,2_2_1",
  "poison/learn?step=9",
  "daily?date=2027-01-30",
  "juniper/proof?cards=1000000&moves=swap",
  "juniper/proof?cards=118",
  "hanoi/map?disks=4&moves=AB",
  "poison/bound?moves=box1",
  "teach",
  "teach/print",
  "teach/guide",
  "teach/privacy",
];

/** The largest board of each kind. */
export const BOARDS = [
  "juniper?moves=62,31",
  "juniper?cards=1000",
  "hanoi?disks=10",
  "poison?seed=1",
  "poison?bottles=10000&tasters=16&seed=1&day=5",
  "poison/design?bottles=16&tasters=5",
];
