from twentynine.table.i18n import _
from twentynine.table.scene import Scene
from twentynine.table.scenes import starting
from twentynine.table.widgets import Button


class HomeScene(Scene):
    def build(self) -> None:
        self.add(
            Button(
                "new", (400, 260, 220, 50), _("New match"), lambda: starting.new_match(self.app), "primary"
            )
        )
        self.add(Button("continue", (400, 320, 220, 50), _("Continue"), lambda: starting.resume(self.app)))
