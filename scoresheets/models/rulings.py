from django.db import models

from scoresheets.models.accounts import Account
from scoresheets.models.tournaments import Participant, Series, Tournament


class Ruling(models.Model):
    """A decision that changes a ranking from outside the foot, and so never touches the stakes."""

    class Kind(models.TextChoices):
        ADJUSTMENT = "adjustment"  # `amount` points for a participant in a series
        LOT = "lot"  # place `amount` among `tied`, in the standings of `series`, or the overall ones

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rulings")
    kind = models.CharField(max_length=20, choices=Kind)
    participant = models.ForeignKey(Participant, models.RESTRICT, null=True, related_name="rulings")
    series = models.ForeignKey(Series, models.RESTRICT, null=True, related_name="rulings")
    amount = models.IntegerField(default=0)
    tied = models.JSONField(default=list)  # participant ids
    reason = models.TextField(blank=True)
    made_by = models.ForeignKey(Account, models.PROTECT, null=True, related_name="+")  # null: from a file
    made_at = models.DateTimeField(auto_now_add=True)
    withdrawn_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]
