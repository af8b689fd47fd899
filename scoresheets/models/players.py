from django.db import models

from scoresheets.names import PersonName, sort_key
from scoresheets.rules import limits


class Club(models.Model):
    name = models.CharField(max_length=limits.NAME_LENGTH, unique=True)

    def __str__(self) -> str:
        return self.name


class Player(models.Model):
    """A person, across all tournaments. Two people may share a name."""

    class Origin(models.TextChoices):
        REGISTER = "register"
        ONE_OFF = "one-off"  # named for a single table; kept out of the register
        INVENTED = "invented"

    first_name = models.CharField(max_length=limits.NAME_LENGTH, blank=True)
    last_name = models.CharField(max_length=limits.NAME_LENGTH)
    club = models.ForeignKey(Club, models.PROTECT, null=True, blank=True, related_name="players")
    origin = models.CharField(max_length=10, choices=Origin, default=Origin.REGISTER)

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return str(PersonName(self.first_name, self.last_name))

    @property
    def sort_key(self) -> str:
        return sort_key(f"{self.last_name} {self.first_name}")
