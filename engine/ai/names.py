"""What a computer of each level is called, unless it is given a name."""

COMPUTER_NAMES = {
    "random": "Static",
    "easy": "Bitflip",
    "medium": "Proxy",
    "hard": "Mainframe",
    "level-1": "Blip",
    "level-2": "Cursor",
    "level-3": "Packet",
    "level-4": "Daemon",
    "level-5": "Cipher",
    "level-6": "Kernel",
    "level-7": "Rootkit",
    "level-8": "Overclock",
}
