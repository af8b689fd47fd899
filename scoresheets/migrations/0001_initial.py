import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import scoresheets.models.sheets


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Account",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                ("username", models.CharField(max_length=50, unique=True)),
                ("name", models.CharField(max_length=100)),
                ("is_director", models.BooleanField(default=False)),
                ("is_secretary", models.BooleanField(default=False)),
                ("is_referee", models.BooleanField(default=False)),
                ("is_active", models.BooleanField(default=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Club",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, unique=True)),
            ],
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                ("id", models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False)),
                ("token", models.CharField(max_length=32)),
            ],
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("slug", models.SlugField(max_length=80, unique=True)),
                ("name", models.CharField(max_length=100)),
                ("started_on", models.DateField(auto_now_add=True)),
                ("series", models.JSONField(default=list)),
                ("with_guests", models.BooleanField(default=True)),
                ("closed", models.BooleanField(default=False)),
                ("guests_at_close", models.JSONField(default=list)),
                ("measure", models.CharField(default="sum", max_length=10)),
                ("unit", models.CharField(default="series", max_length=10)),
                ("best", models.PositiveSmallIntegerField(null=True)),
                ("drops_at", models.JSONField(default=list)),
                ("minimum", models.PositiveSmallIntegerField(null=True)),
                ("shortfall", models.CharField(default="unranked", max_length=10)),
                ("qualifying_evenings", models.PositiveSmallIntegerField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("slug", models.SlugField(max_length=80, unique=True)),
                ("name", models.CharField(max_length=100)),
                ("date", models.DateField()),
                ("place", models.CharField(blank=True, max_length=100)),
                ("is_quick", models.BooleanField(default=False)),
                ("published", models.BooleanField(default=False)),
                ("phone_entry", models.BooleanField(default=False)),
                ("live_standings", models.BooleanField(default=False)),
                ("edition", models.CharField(default="current", max_length=20)),
                ("bonus", models.CharField(default="seeger-fabian", max_length=20)),
                ("rounds", models.PositiveSmallIntegerField(null=True)),
                ("five_seat_bonus", models.PositiveSmallIntegerField(default=24)),
                ("stake_cents", models.CharField(blank=True, max_length=20)),
                ("stake_on", models.CharField(default="points", max_length=20)),
                ("settle", models.CharField(default="balances", max_length=20)),
                ("stake_to_kitty", models.BooleanField(default=False)),
                ("checking", models.BooleanField(default=True)),
                ("rank_absent", models.BooleanField(default=True)),
                ("junior_under", models.PositiveSmallIntegerField(default=21)),
                ("senior_from", models.PositiveSmallIntegerField(default=60)),
                ("team_series", models.JSONField(default=dict)),
                ("seating_method", models.CharField(default="lot", max_length=20)),
                ("standing_from", models.PositiveSmallIntegerField(default=2)),
                ("series_minutes", models.PositiveSmallIntegerField(default=120)),
                (
                    "copied_from",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="scoresheets.tournament",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Installation",
            fields=[
                ("id", models.PositiveSmallIntegerField(default=1, primary_key=True, serialize=False)),
                ("club_name", models.CharField(max_length=100)),
                ("is_demo", models.BooleanField(default=False)),
            ],
            options={
                "constraints": [models.CheckConstraint(condition=models.Q(("id", 1)), name="one_installation")],
            },
        ),
        migrations.CreateModel(
            name="LogEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("at", models.DateTimeField(auto_now_add=True)),
                ("by_table", models.BooleanField(default=False)),
                ("action", models.CharField(max_length=30)),
                ("tournament_id", models.BigIntegerField(db_index=True, null=True)),
                ("sheet_id", models.BigIntegerField(db_index=True, null=True)),
                ("corrects", models.BooleanField(default=False)),
                ("reason", models.TextField(blank=True)),
                ("before", models.JSONField(null=True)),
                ("after", models.JSONField(null=True)),
                (
                    "account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Certificate",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "holder",
                    models.CharField(
                        choices=[("root", "Root"), ("club", "Club"), ("official", "Official")], max_length=10
                    ),
                ),
                ("certificate", models.BinaryField()),
                ("key", models.BinaryField(null=True)),
                (
                    "account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="certificates",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(condition=models.Q(("holder", "root")), fields=("holder",), name="one_root")
                ],
            },
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("first_name", models.CharField(blank=True, max_length=100)),
                ("last_name", models.CharField(max_length=100)),
                (
                    "origin",
                    models.CharField(
                        choices=[
                            ("register", "Register"),
                            ("guest", "Guest"),
                            ("one-off", "One Off"),
                            ("invented", "Invented"),
                        ],
                        default="register",
                        max_length=10,
                    ),
                ),
                (
                    "gender",
                    models.CharField(
                        blank=True,
                        choices=[("female", "female"), ("male", "male"), ("diverse", "diverse")],
                        max_length=10,
                    ),
                ),
                ("birth_year", models.PositiveSmallIntegerField(null=True)),
                ("birth_date", models.DateField(null=True)),
                ("keeps_list", models.BooleanField(default=False)),
                ("initials_only", models.BooleanField(default=False)),
                ("anonymised", models.BooleanField(default=False)),
                (
                    "club",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="players",
                        to="scoresheets.club",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Series",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("method", models.CharField(blank=True, max_length=20)),
                ("seed", models.BigIntegerField(null=True)),
                ("planned", models.BooleanField(default=False)),
                ("sits_freely", models.BooleanField(default=False)),
                ("awaited_table", models.PositiveSmallIntegerField(null=True)),
                ("started_at", models.DateTimeField(null=True)),
                ("ends_at", models.DateTimeField(null=True)),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="series", to="scoresheets.tournament"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [models.UniqueConstraint(fields=("tournament", "number"), name="series_numbered_once")],
            },
        ),
        migrations.CreateModel(
            name="Team",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(default="teams", max_length=10)),
                ("name", models.CharField(blank=True, max_length=100)),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="teams", to="scoresheets.tournament"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("name", ""), _negated=True),
                        fields=("tournament", "kind", "name"),
                        name="team_named_once",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Pot",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(blank=True, max_length=100)),
                ("ranking", models.CharField(default="standings", max_length=20)),
                ("each_series", models.BooleanField(default=False)),
                ("sponsor_cents", models.PositiveIntegerField(default=0)),
                ("way", models.CharField(default="share", max_length=10)),
                ("share", models.PositiveSmallIntegerField(default=25)),
                ("amounts", models.JSONField(default=list)),
                ("goods", models.JSONField(default=list)),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pots", to="scoresheets.tournament"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Evening",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("series", models.JSONField(default=list)),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="evenings", to="scoresheets.season"
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="evenings",
                        to="scoresheets.tournament",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("season", "tournament"), name="evening_counts_once")],
            },
        ),
        migrations.CreateModel(
            name="CashBox",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("opening_cents", models.PositiveIntegerField(default=0)),
                ("counted_cents", models.PositiveIntegerField(null=True)),
                ("several_prizes", models.BooleanField(default=True)),
                ("prizes_published", models.BooleanField(default=False)),
                (
                    "tournament",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cash_box",
                        to="scoresheets.tournament",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("start_number", models.PositiveIntegerField()),
                ("is_playing", models.BooleanField(default=True)),
                ("entry_cents", models.PositiveIntegerField(null=True)),
                ("fixed_table", models.PositiveSmallIntegerField(null=True)),
                ("in_women", models.BooleanField(default=False)),
                ("in_juniors", models.BooleanField(default=False)),
                ("in_seniors", models.BooleanField(default=False)),
                (
                    "club",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="participants",
                        to="scoresheets.club",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="participations",
                        to="scoresheets.player",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participants",
                        to="scoresheets.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["start_number"],
                "constraints": [
                    models.UniqueConstraint(fields=("tournament", "player"), name="player_takes_part_once"),
                    models.UniqueConstraint(fields=("tournament", "start_number"), name="start_number_given_once"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Sheet",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("table", models.PositiveSmallIntegerField()),
                ("size", models.PositiveSmallIntegerField()),
                (
                    "state",
                    models.CharField(
                        choices=[("open", "missing"), ("entered", "entered"), ("checked", "checked")],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                ("code", models.CharField(default=scoresheets.models.sheets.new_code, max_length=20, unique=True)),
                ("printed_for", models.JSONField(null=True)),
                ("games_complete", models.BooleanField(default=False)),
                ("written_passed", models.IntegerField(null=True)),
                ("written_played", models.IntegerField(null=True)),
                ("passed", models.IntegerField(null=True)),
                ("stake_cents", models.CharField(max_length=20, null=True)),
                ("second_copy", models.JSONField(null=True)),
                ("sent_back", models.TextField(blank=True)),
                ("faults", models.PositiveIntegerField(default=0)),
                ("entered_at", models.DateTimeField(null=True)),
                ("checked_at", models.DateTimeField(null=True)),
                ("phone_began_at", models.DateTimeField(null=True)),
                ("phone_saved_at", models.DateTimeField(null=True)),
                ("back_on_paper", models.BooleanField(default=False)),
                ("referee_called_at", models.DateTimeField(null=True)),
                ("handed_in_at", models.DateTimeField(null=True)),
                (
                    "checked_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "series",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sheets", to="scoresheets.series"
                    ),
                ),
                ("typists", models.ManyToManyField(related_name="+", to=settings.AUTH_USER_MODEL)),
            ],
            options={
                "ordering": ["table"],
                "constraints": [
                    models.UniqueConstraint(fields=("series", "table"), name="table_numbered_once"),
                    models.CheckConstraint(condition=models.Q(("size__gte", 3)), name="three_play_at_least"),
                ],
            },
        ),
        migrations.CreateModel(
            name="TeamMember",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "participant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="scoresheets.participant",
                    ),
                ),
                (
                    "series",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="team_members",
                        to="scoresheets.series",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="members", to="scoresheets.team"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("team", "series", "participant"), name="member_once")],
            },
        ),
        migrations.CreateModel(
            name="Payment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("cents", models.IntegerField()),
                ("purpose", models.CharField(max_length=10)),
                ("series_number", models.PositiveSmallIntegerField(default=0)),
                ("number", models.BigIntegerField(default=0)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                (
                    "made_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "participant",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="payments",
                        to="scoresheets.participant",
                    ),
                ),
                (
                    "reverses",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reversal",
                        to="scoresheets.payment",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="payments",
                        to="scoresheets.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Fee",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(max_length=10)),
                ("steps", models.JSONField()),
                ("to_winner", models.BooleanField(default=False)),
                ("entrants", models.ManyToManyField(related_name="side_fees", to="scoresheets.participant")),
                (
                    "pot",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="fees",
                        to="scoresheets.pot",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="fees", to="scoresheets.tournament"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("attempt", models.PositiveSmallIntegerField(default=1)),
                (
                    "sheet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="rounds", to="scoresheets.sheet"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("sheet", "number", "attempt"), name="round_attempted_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("place", models.PositiveSmallIntegerField()),
                ("first_game", models.PositiveSmallIntegerField(default=1)),
                ("last_game", models.PositiveSmallIntegerField(null=True)),
                ("out_of_stake", models.BooleanField(default=False)),
                ("written_points", models.IntegerField(null=True)),
                ("written_won", models.IntegerField(null=True)),
                ("written_lost", models.IntegerField(null=True)),
                ("written_total", models.IntegerField(null=True)),
                ("points", models.IntegerField(null=True)),
                ("won", models.IntegerField(null=True)),
                ("lost", models.IntegerField(null=True)),
                ("total", models.IntegerField(null=True)),
                (
                    "participant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="seats", to="scoresheets.participant"
                    ),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="scoresheets.sheet"
                    ),
                ),
            ],
            options={
                "ordering": ["place", "first_game"],
                "constraints": [
                    models.UniqueConstraint(fields=("sheet", "place", "first_game"), name="place_taken_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Document",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(unique=True)),
                ("number", models.PositiveIntegerField()),
                ("language", models.CharField(max_length=5)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("standings", "Standings"),
                            ("season", "Season"),
                            ("results", "Results"),
                            ("sheet", "Sheet"),
                            ("referee", "Referee"),
                            ("teams", "Teams"),
                            ("tandem", "Tandem"),
                            ("mixed", "Mixed"),
                            ("women", "Women"),
                            ("juniors", "Juniors"),
                            ("seniors", "Seniors"),
                            ("players", "Players"),
                            ("prizes", "Prizes"),
                            ("stakes", "Stakes"),
                            ("cash", "Cash"),
                        ],
                        max_length=20,
                    ),
                ),
                ("fingerprint", models.CharField(max_length=64)),
                ("final", models.BooleanField()),
                ("issued_at", models.DateTimeField()),
                ("pdf", models.BinaryField()),
                (
                    "season",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="documents",
                        to="scoresheets.season",
                    ),
                ),
                (
                    "series",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="documents",
                        to="scoresheets.series",
                    ),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="documents",
                        to="scoresheets.sheet",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="documents",
                        to="scoresheets.tournament",
                    ),
                ),
            ],
            options={
                "ordering": ["-number", "language"],
                "constraints": [
                    models.UniqueConstraint(fields=("tournament", "number", "language"), name="numbered_once"),
                    models.UniqueConstraint(fields=("season", "number", "language"), name="numbered_once_in_season"),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("season__isnull", False), ("tournament", None)),
                            models.Q(("season", None), ("tournament__isnull", False)),
                            _connector="OR",
                        ),
                        name="of_tournament_or_season",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4, unique=True)),
                ("position", models.PositiveIntegerField()),
                ("dealer", models.PositiveSmallIntegerField()),
                (
                    "state",
                    models.CharField(
                        choices=[("counted", "Counted"), ("void", "Void"), ("removed", "Removed")],
                        default="counted",
                        max_length=10,
                    ),
                ),
                ("declarer", models.IntegerField(null=True)),
                ("kind", models.CharField(blank=True, max_length=10)),
                ("matadors", models.IntegerField(default=0)),
                ("levels", models.CharField(blank=True, max_length=80)),
                ("won", models.BooleanField(null=True)),
                ("bid", models.IntegerField(null=True)),
                ("written_value", models.IntegerField(null=True)),
                ("written_running", models.IntegerField(null=True)),
                ("written_number", models.IntegerField(null=True)),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="games", to="scoresheets.round"
                    ),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="games", to="scoresheets.sheet"
                    ),
                ),
            ],
            options={
                "ordering": ["position", "id"],
            },
        ),
        migrations.CreateModel(
            name="Signature",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "role",
                    models.CharField(
                        choices=[("director", "Director"), ("secretary", "Secretary"), ("referee", "Referee")],
                        max_length=10,
                    ),
                ),
                ("signed_at", models.DateTimeField()),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "document",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="signatures",
                        to="scoresheets.document",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [models.UniqueConstraint(fields=("document", "role"), name="role_signs_once")],
            },
        ),
        migrations.CreateModel(
            name="Ruling",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("adjustment", "Adjustment"),
                            ("zero", "Zero"),
                            ("reset", "Reset"),
                            ("exclusion", "Exclusion"),
                            ("lot", "Lot"),
                            ("game", "Game"),
                            ("misdeal", "Misdeal"),
                            ("note", "Note"),
                        ],
                        max_length=20,
                    ),
                ),
                ("incident", models.CharField(blank=True, max_length=30)),
                ("answers", models.JSONField(default=dict)),
                ("amount", models.IntegerField(default=0)),
                ("standings", models.CharField(blank=True, max_length=20)),
                ("tied", models.JSONField(default=list)),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("first", models.PositiveSmallIntegerField(null=True)),
                ("last", models.PositiveSmallIntegerField(null=True)),
                ("void_from", models.PositiveSmallIntegerField(null=True)),
                ("instead_of", models.IntegerField(null=True)),
                ("foot", models.JSONField(null=True)),
                ("uuid", models.UUIDField(null=True, unique=True)),
                ("reason", models.TextField(blank=True)),
                ("made_at", models.DateTimeField(auto_now_add=True)),
                ("withdrawn_at", models.DateTimeField(null=True)),
                ("withdrawn_because", models.TextField(blank=True)),
                (
                    "game",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="scoresheets.game"
                    ),
                ),
                (
                    "made_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "participant",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="rulings",
                        to="scoresheets.participant",
                    ),
                ),
                (
                    "series",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="rulings",
                        to="scoresheets.series",
                    ),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="rulings",
                        to="scoresheets.sheet",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="rulings",
                        to="scoresheets.team",
                    ),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="rulings", to="scoresheets.tournament"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Decision",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("basis", models.CharField(max_length=100)),
                ("way", models.CharField(max_length=20)),
                ("part", models.CharField(blank=True, max_length=20)),
                ("figure", models.IntegerField(default=0)),
                ("place", models.IntegerField(null=True)),
                ("reason", models.TextField(blank=True)),
                (
                    "game",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="scoresheets.game"
                    ),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="decisions", to="scoresheets.sheet"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="voided_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="void_games",
                to="scoresheets.ruling",
            ),
        ),
    ]
