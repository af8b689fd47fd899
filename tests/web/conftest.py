import pytest


@pytest.fixture
def sign_in(client, settings):
    return lambda actor: client.force_login(actor.account, settings.AUTHENTICATION_BACKENDS[-1])


@pytest.fixture
def desk(client, sign_in, secretary):
    """A browser in which the secretary is signed in."""
    sign_in(secretary)
    return client
