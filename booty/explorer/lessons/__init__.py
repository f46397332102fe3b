"""The steps of "Learn to play", as tasks for the explorer."""

from booty.analysis.tasks import Task
from booty.explorer.lessons import battle, ring
from booty.explorer.lessons.lesson import Lesson

__all__ = ["COURSE", "LESSONS", "Lesson"]

COURSE: dict[str, Lesson] = ring.LESSONS | battle.LESSONS
LESSONS: dict[str, Task] = {
    name: Task(lesson.position, lesson.prompt, lesson.judge) for name, lesson in COURSE.items()
}
