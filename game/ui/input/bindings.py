"""Which input does what: the defaults, and the player's changes to them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

import msgspec

from game.content.textfile import read_toml
from game.errors import InputError
from game.paths import ASSETS
from game.rules.frozen import Frozen
from game.text import noun, tr
from game.ui.input import keys, pads


class Control(Frozen, frozen=True):
    label: str
    inputs: tuple[str, ...]
    repeats: bool = False
    essential: bool = False


class Scheme(Frozen, frozen=True):
    """The contents of controls.toml."""

    repeat_delay: float
    repeat_interval: float
    stick_press: float
    stick_release: float
    stick_dead_zone: float
    actions: dict[str, Control]


@cache
def scheme() -> Scheme:
    return msgspec.convert(read_toml(ASSETS / "controls.toml"), Scheme)


def action_label(action: str) -> str:
    return noun(scheme().actions[action].label)


def input_label(binding: str) -> str:
    return pads.label(binding) if pads.is_pad(binding) else keys.label(binding)


class Bindings:
    """Each input belongs to at most one action. `faults` says which of the changes could not be followed."""

    def __init__(self, changes: Mapping[str, Sequence[str]]) -> None:
        actions = scheme().actions
        self.faults: list[str] = []
        chosen = dict(self._understood(changes))
        defaults = {name: action.inputs for name, action in actions.items() if name not in chosen}
        self._actions = {binding: name for name, inputs in (defaults | chosen).items() for binding in inputs}
        self._inputs = {
            name: [binding for binding in inputs if self._actions[binding] == name]
            for name, inputs in (defaults | chosen).items()
        }
        self.faults += [
            tr(
                "{action} has no key, because {key} is used for {rival}.",
                action=action_label(name),
                key=input_label(lost[0]),
                rival=action_label(self._actions[lost[0]]),
            )
            for name, inputs in (defaults | chosen).items()
            if (lost := list(filter(keys.is_key, inputs))) and not self.inputs(name, pad=False)
        ]

    def action(self, binding: str) -> str | None:
        return self._actions.get(binding)

    def inputs(self, action: str, *, pad: bool) -> list[str]:
        return [binding for binding in self._inputs[action] if pads.is_pad(binding) == pad]

    def rebound(self, action: str, binding: str) -> dict[str, tuple[str, ...]]:
        """Return the changes that make *binding* the action's first input.

        The action that had it gets the replaced input in exchange.
        """
        pad = pads.is_pad(binding)
        replaced = self.inputs(action, pad=pad)[:1]
        inputs = dict(self._inputs)
        rival = self.action(binding)
        if rival and rival != action:
            if (
                scheme().actions[rival].essential
                and not replaced
                and self.inputs(rival, pad=pad) == [binding]
            ):
                cause = tr(
                    "needed for {action}; give {action} another input first", action=action_label(rival)
                )
                raise InputError(input_label(binding), cause)
            inputs[rival] = [new for old in inputs[rival] for new in (replaced if old == binding else [old])]
        inputs[action] = [binding, *(old for old in inputs[action] if old not in (binding, *replaced))]
        defaults = scheme().actions
        return {name: tuple(now) for name, now in inputs.items() if tuple(now) != defaults[name].inputs}

    def _understood(self, changes: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, list[str]]]:
        """Yield each change that makes sense. An action with only mistyped inputs keeps its own."""
        for typed_name, typed_inputs in changes.items():
            name = typed_name.strip().casefold().replace(" ", "_")
            if name not in scheme().actions:
                self.faults.append(tr("There is no action called “{name}”.", name=typed_name))
                continue
            inputs = []
            for typed in typed_inputs:
                if keys.is_key(binding := keys.respelled(typed)) or pads.is_pad(binding):
                    inputs.append(binding)
                else:
                    fault = tr(
                        "“{name}” is no key or pad button, so it is not used for {action}.",
                        name=typed,
                        action=action_label(name),
                    )
                    self.faults.append(fault)
            if inputs or not typed_inputs:
                yield name, list(dict.fromkeys(inputs))
