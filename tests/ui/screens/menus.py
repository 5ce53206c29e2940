"""What the menus' tests share."""

import shutil

from game.paths import ASSETS, MAPS

CRAB = ASSETS / "mods" / "marsh_crab"
DUEL = min(MAPS.glob("*.tmx"), key=lambda path: path.stat().st_size)


def top_is(driver, name):
    return type(driver.app.top).__name__ == name


def battle_of(driver):
    """Return the session of the battle on the stack, which a curtain may be covering."""
    holders = (getattr(scene, "match", scene) for scene in reversed(driver.app.scenes))
    return next(holder.session for holder in holders if hasattr(holder, "session"))


def enter_text(driver, field, text):
    driver.click(field)
    driver.type(text)
    driver.press("return")


def walk_to(driver, press, *labels):
    """Show that the arrows alone reach every one of these controls, and stop on the last one found."""
    focus, missing = driver.app.top.focus, set(labels)
    press("up")
    seen, frontier = [], [focus.focused]
    while frontier:
        start = frontier.pop()
        for direction in ("up", "down", "left", "right"):
            focus.focused = start
            region = next(each for each in reversed(focus.regions) if each.focusable and each.rect == start)
            if region.on_action and direction in ("left", "right"):
                continue
            press(direction)
            missing -= {label for label in missing for text in driver.focused_texts() if label in text}
            if not missing:
                return
            if focus.focused not in seen:
                seen.append(focus.focused)
                frontier.append(focus.focused)
    raise AssertionError(f"the arrows never reach {missing}")


def copy_map(folder, name="my_map.tmx"):
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copytree(MAPS / "tilesets", folder / "tilesets", dirs_exist_ok=True)
    return shutil.copy(DUEL, folder / name)


def write_mod(home, name, text):
    folder = home / "mods" / name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "rules.toml").write_text(text, encoding="utf-8")
    return folder
