"""How long things take at a table. The settings hold the times that a host can change."""

from crabpot.messages.settings import Settings

COUNTDOWN_MS = 2400
CLAIM_MS = 15_000
FUMBLE_MS = 500

LAST_LOOK_MS = 1000
# When the Ocean changed after a person had put their cards down.
LONG_LAST_LOOK_MS = 3000
# With no tide, the end of a turn is announced this long before.
HURRY_MS = 4000
# However much a side swaps, its turn ends after this many times `turn_seconds`.
IDLE_TIMES_IN_A_TURN = 3
STALE_OCEAN_TURNS = 30
# On a video call the faces are in another window, and players need time to look up.
VIDEO_CALL_TIDE_TIMES = 2

# A turn waits this long for a lifted card, and this long once the card is put back.
LIFT_MS = 10_000
PUT_BACK_MS = 1000
# So that nobody stalls by lifting one card after another.
LONGEST_WAIT_FOR_LIFTS_MS = 20_000

# After a wrong call or accusation; it doubles with each in a row.
FIRST_WAIT_MS = 3000
LONGEST_WAIT_MS = 192_000
# A move from somebody who had not heard what was said this long ago is not played.
LATE_MS = 4000

# From last orders until the pot is put away, and again until a tie-break is drawn by lot.
LAST_ORDERS_MS = 60_000

# After the last verdict, players have this long to guess, and more for each rival team.
GUESS_MS = 8000
GUESS_MS_A_RIVAL = 4000
UNMASK_MS_A_TEAM = 11_000


def eased(settings: Settings, ms: int) -> int:
    """A relaxed table allows twice the time."""
    return 2 * ms if settings.relaxed else ms


def unmasking_ms(settings: Settings, teams: int, step: int) -> int:
    if step:
        return UNMASK_MS_A_TEAM
    return settings.verdict_ms + eased(settings, GUESS_MS + GUESS_MS_A_RIVAL * (teams - 1))
