"""Letting the hall's devices in."""

from typing import Protocol, runtime_checkable

from django.utils.translation import gettext as _

from scoresheets.refusals import Refusal
from scoresheets.services.actors import Actor, Right, require


@runtime_checkable
class NetworkSwitch(Protocol):
    """What the server that runs the product offers."""

    is_open: bool

    def turn(self, opened: bool) -> None: ...


def switch_network(switch: NetworkSwitch | None, *, opened: bool, by: Actor) -> None:
    require(by, Right.ADMINISTER)
    if switch is None:
        raise Refusal(_("The network is set where this server is run. It cannot be switched here."))
    try:
        switch.turn(opened)
    except OSError as error:
        raise Refusal(_("The network could not be switched: %(cause)s") % {"cause": error.strerror or error}) from None
