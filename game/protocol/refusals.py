"""Why a command cannot be carried out, in the words that the player reads."""

from enum import Enum

from game.text import tr, translatable


class Refusal(Enum):
    BATTLE_OVER = translatable("the battle is over")
    NOT_YOUR_TURN = translatable("it is not your turn")
    NOT_YOUR_UNIT = translatable("not one of your units")
    OUT_OF_ACTION = translatable("is out of the fight")
    NO_ACTIONS = translatable("has no actions left")
    NEEDS_WHOLE_TURN = translatable("needs a whole turn")
    NEEDS_BOTH_ACTIONS = translatable("needs both actions")

    TOO_FAR = translatable("too far to reach this turn")
    OCCUPIED = translatable("someone is there")
    IMPASSABLE = translatable("nobody can stand there")
    NEEDS_BOTH_LEGS = translatable("cannot be done with a severed leg")

    NO_WEAPON = translatable("has no weapon")
    NEEDS_BOTH_HANDS = translatable("needs both hands")
    NEEDS_A_HAND = translatable("needs a working hand")
    WEAPON_UNUSABLE = translatable("is too badly hurt to attack")
    NEEDS_A_GUN = translatable("needs a gun")
    NO_AMMO = translatable("out of ammunition: reload")
    LOW_AMMO = translatable("needs a full burst: reload")
    LOADED = translatable("is fully loaded")
    CANNOT_SUPPRESS = translatable("needs an automatic weapon")
    SUPPRESSED = translatable("is suppressed")
    NO_OTHER_WEAPON = translatable("has no other weapon")
    NOTHING_THERE = translatable("no weapon lies within reach")
    CANNOT_CARRY = translatable("cannot use that weapon")

    NO_SUCH_ABILITY = translatable("does not know that ability")
    COOLING_DOWN = translatable("is not ready to do that again")
    USED_UP = translatable("cannot do that again in this battle")
    PART_RUINED = translatable("has lost the use of a part that this needs")
    NEEDS_A_BLADE = translatable("needs a melee weapon")
    NOBODY_DOWN = translatable("needs a downed friend within range")
    NO_OBSTACLE = translatable("needs a door, a wall or cover in the next tile")
    NO_FRIEND = translatable("needs a friend within range")

    NO_TARGET = translatable("no enemy in sight")
    NO_LINE = translatable("no line of sight")
    OUT_OF_RANGE = translatable("out of range")
    OUT_OF_SIGHT = translatable("cannot see that far")
    NO_SUCH_PART = translatable("that part is not there")
    NO_DIRECTION = translatable("needs a direction to watch")

    NO_ITEM = translatable("has none left")
    NO_PATIENT = translatable("needs a friend in the next tile")
    NOT_BLEEDING = translatable("nothing within reach is bleeding")
    NOT_HURT = translatable("nothing within reach can be mended")
    NOT_DOWNED = translatable("needs a downed friend in the next tile")
    STABLE = translatable("is already stable")
    RESTED = translatable("has all the Vitality that rest can give")
    NO_COVER = translatable("needs cover beside it")
    NO_DOOR = translatable("needs a door beside it")
    DOOR_BLOCKED = translatable("someone is in the doorway")

    @property
    def text(self) -> str:
        return tr(self.value)
