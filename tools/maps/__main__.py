"""Build each plan in tools/maps/plans into the map of the same name under maps/."""

from game.paths import MAPS
from tools.maps.designs import PLANS, build


def main() -> None:
    for plan in sorted(PLANS.rglob("*.toml")):
        out = MAPS / plan.relative_to(PLANS).with_suffix(".tmx")
        out.parent.mkdir(exist_ok=True)
        out.write_bytes(build(plan, out.parent))


if __name__ == "__main__":
    main()
