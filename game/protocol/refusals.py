"""Why a command cannot be carried out, each in a sentence that stands alone."""

from enum import Enum

from game.text import tr, translatable


class Refusal(Enum):
    BATTLE_OVER = translatable("The battle is over")
    NOT_YOUR_TURN = translatable("It is not your turn")
    NOT_YOUR_UNIT = translatable("That is not one of your units")
    OUT_OF_ACTION = translatable("This unit is out of the fight")
    NO_ACTIONS = translatable("No actions are left")
    NEEDS_WHOLE_TURN = translatable("That takes a whole turn")
    NEEDS_BOTH_ACTIONS = translatable("That takes both actions")

    TOO_FAR = translatable("That is too far for this turn")
    OCCUPIED = translatable("Someone is already there")
    IMPASSABLE = translatable("Nobody can stand there")
    ON_FIRE = translatable("That tile is on fire")
    NO_WAY_UP = translatable("No way up there is within this turn's move")
    CANNOT_CLIMB = translatable("Climbing takes both hands and sound legs: find a ramp or a ladder")
    NEEDS_A_RAMP = translatable("Only a ramp would get this unit there")
    CLIFF = translatable("A cliff is in the way")
    NEEDS_BOTH_LEGS = translatable("That cannot be done with a severed leg")

    NO_WEAPON = translatable("There is no weapon in hand")
    NEEDS_BOTH_HANDS = translatable("That weapon needs both hands")
    NEEDS_A_HAND = translatable("That needs a working hand")
    WEAPON_UNUSABLE = translatable("This unit is too badly hurt to attack")
    NEEDS_A_GUN = translatable("That needs a gun")
    NO_AMMO = translatable("The gun is empty: reload")
    LOW_AMMO = translatable("That takes a full burst: reload")
    LOADED = translatable("The gun is already fully loaded")
    CANNOT_SUPPRESS = translatable("Only an automatic weapon can suppress")
    SUPPRESSED = translatable("This unit is in no state to do that")
    NO_OTHER_WEAPON = translatable("There is no other weapon to draw")
    NOTHING_THERE = translatable("No weapon lies within reach")
    CANNOT_CARRY = translatable("This unit cannot use that weapon")

    NO_SUCH_ABILITY = translatable("This unit does not have that ability")
    COOLING_DOWN = translatable("That ability is not ready yet")
    USED_UP = translatable("That ability is used up for this battle")
    PART_RUINED = translatable("A part that this ability needs is out of action")
    NEEDS_A_BLADE = translatable("That needs a melee weapon")
    NOBODY_DOWN = translatable("No downed friend is within range")
    NO_OBSTACLE = translatable("That needs a door, a wall or cover in the next tile")
    NO_FRIEND = translatable("No friend is within range")

    NO_TARGET = translatable("No enemy is in sight")
    NEUTRAL = translatable("They are no part of this fight.")
    NO_LINE = translatable("There is no line of sight")
    OUT_OF_RANGE = translatable("That is out of range")
    OUT_OF_SIGHT = translatable("That is too far to see")
    NO_SUCH_PART = translatable("That part is not there")
    NOTHING_TO_BREAK = translatable("There is nothing there that would break")
    NO_WALL = translatable("That needs a wall or a door straight beside this tile")
    TOO_DARK = translatable("It is too dark to make that out from here")
    PART_HIDDEN = translatable("That part cannot be hit from this side")
    NO_DIRECTION = translatable("Pick a direction to watch")

    NO_ITEM = translatable("There are none of those left")
    NO_PATIENT = translatable("The patient must be in the next tile")
    NOT_BLEEDING = translatable("Nobody within reach is bleeding")
    NOT_HURT = translatable("Nobody within reach has a wound to treat")
    NOT_A_MACHINE = translatable("Only a machine or its like can be repaired")
    NOT_FLESH = translatable("Metal needs repair, not first aid")
    NOT_DOWNED = translatable("No downed friend is in the next tile")
    STABLE = translatable("That friend is already stable")
    RESTED = translatable("Rest can give no more Vitality")
    NO_COVER = translatable("There is no cover beside this tile")
    NO_DOOR = translatable("There is no door beside this tile")
    DOOR_BLOCKED = translatable("Someone is in the doorway")

    @property
    def text(self) -> str:
        return tr(self.value)
