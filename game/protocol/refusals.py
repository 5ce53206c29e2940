"""Why a command cannot be carried out, in the words that the player reads."""

from enum import Enum


class Refusal(Enum):
    BATTLE_OVER = "the battle is over"
    NOT_YOUR_TURN = "it is not your turn"
    NOT_YOUR_UNIT = "not one of your units"
    OUT_OF_ACTION = "is out of the fight"
    NO_ACTIONS = "has no actions left"
    NEEDS_WHOLE_TURN = "needs a whole turn"
    NEEDS_BOTH_ACTIONS = "needs both actions"

    TOO_FAR = "too far to reach this turn"
    OCCUPIED = "someone is there"
    IMPASSABLE = "nobody can stand there"
    NEEDS_BOTH_LEGS = "cannot be done with a severed leg"

    NO_WEAPON = "has no weapon"
    NEEDS_BOTH_HANDS = "needs both hands"
    NEEDS_A_HAND = "needs a working hand"
    WEAPON_UNUSABLE = "is too badly hurt to attack"
    NEEDS_A_GUN = "needs a gun"
    NO_AMMO = "out of ammunition: reload"
    LOW_AMMO = "needs a full burst: reload"
    LOADED = "is fully loaded"
    CANNOT_SUPPRESS = "needs an automatic weapon"
    SUPPRESSED = "is suppressed"
    NO_OTHER_WEAPON = "has no other weapon"
    NOTHING_THERE = "no weapon lies within reach"
    CANNOT_CARRY = "cannot use that weapon"

    NO_TARGET = "no enemy in sight"
    NO_LINE = "no line of sight"
    OUT_OF_RANGE = "out of range"
    NO_SUCH_PART = "that part is not there"
    NO_DIRECTION = "needs a direction to watch"

    NO_ITEM = "has none left"
    NO_PATIENT = "needs a friend in the next tile"
    NOT_BLEEDING = "nothing within reach is bleeding"
    NOT_HURT = "nothing within reach can be mended"
    NOT_DOWNED = "needs a downed friend in the next tile"
    STABLE = "is already stable"
    RESTED = "has all the Vitality that rest can give"
    NO_COVER = "needs cover beside it"
    NO_DOOR = "needs a door beside it"
    DOOR_BLOCKED = "someone is in the doorway"
