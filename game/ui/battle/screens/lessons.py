"""What each of the tutorial's lessons asks for."""

from game.play.tutorial import Lesson
from game.protocol import commands as do
from game.protocol.actions import aims, choices
from game.protocol.moves import route
from game.protocol.view import View
from game.rules.battlefield import Tile
from game.rules.condition import parts_of_kind
from game.rules.unit import Unit
from game.text import noun, tr
from game.ui.battle.orders.position import flanking_tiles
from game.ui.battle.orders.steady_aim import steady_aim


def called(view: View, name: str) -> Unit | None:
    return next((unit for unit in view.units if unit.name == name), None)


def goal(view: View, lesson: Lesson) -> tuple[Tile, ...]:
    return tuple(view.field.tile(*place) for place in lesson.tiles)


def fulfills(view: View, lesson: Lesson, command: do.Command) -> bool:
    """Tell whether an allowed command is the one that a lesson is about."""
    unit, target = called(view, lesson.unit), called(view, lesson.target)
    if unit is None or not isinstance(command, do.UnitCommand) or command.unit != unit.id:
        return False
    match lesson.task, command:
        case "move", do.Move():
            return command.to in goal(view, lesson) and _spares_an_action(view, unit, command)
        case "flank", do.Move() if target:
            return bool(flanking_tiles(view, unit, [target], 1 << command.to)) and _spares_an_action(
                view, unit, command
            )
        case "steady", do.UseAbility():
            return command.ability == steady_aim(view.rules, unit)
        case "aim", do.Attack() if target:
            arms = parts_of_kind(view.rules, target, "arm")
            return command.target == target.id and command.called in [arm.name for arm in arms]
        case "call", do.Attack() if target:
            return command.target == target.id and command.called is not None
        case ("fire", do.Attack(target=aimed_at)) | ("pin", do.Suppress(target=aimed_at)) if target:
            return aimed_at == target.id
        case "bandage", do.Treat():
            return command.part in unit.bleeding.rates
        case "screen", do.Throw():
            return view.rules.items[command.item].use == "smoke" and command.at in goal(view, lesson)
    return False


def reminder(view: View, lesson: Lesson, command: do.Command) -> str:
    """Say why an order is not the one that a lesson is about."""
    name = unit.name if (unit := called(view, lesson.unit)) else lesson.unit
    match lesson.task, command:
        case "aim" | "call", do.Attack(called=None):
            return tr("Pick a body part first.")
        case "aim", do.Attack():
            return tr("{unit} must aim at an arm.", unit=name)
        case ("move", do.Move()) | ("screen", do.Throw()):
            return tr("{unit} must pick a gold tile.", unit=name)
        case "flank", do.Move():
            return tr("{unit} must pick a tile with a green arrow.", unit=name)
    return tr("First, with {unit}: {lesson:lower}.", unit=name, lesson=noun(lesson.title))


def can_be_done(view: View, lesson: Lesson) -> bool:
    """The dice or the numbers may have put a lesson out of reach, and then it must not hold the player up."""
    unit = called(view, lesson.unit)
    if unit is None:
        return lesson.task == "fight"
    return any(
        fulfills(view, lesson, aim) for choice in choices(view, unit) for aim in aims(view, unit, choice)
    )


def _spares_an_action(view: View, unit: Unit, move: do.Move) -> bool:
    way = route(view, unit, move)
    return way is not None and way.actions < unit.stance.actions
