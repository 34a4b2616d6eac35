from typing import get_args

from crabpot.messages.commands import Command, HostCommand
from crabpot.room.permissions import PERMISSIONS, Who


def test_every_command_has_its_row():
    assert set(PERMISSIONS) == set(get_args(Command))


def test_the_hosts_commands_are_the_hosts_alone():
    hosts = {command for command, (who, *_) in PERMISSIONS.items() if who is Who.HOST}
    assert hosts == set(get_args(HostCommand))
