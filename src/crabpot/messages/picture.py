"""A client's picture of the table: its last view, kept up with the frequent events."""

from bisect import insort

from crabpot.messages.announcements import Announcement, CardsDown, CardsUp, Swapped, Tide, Turned
from crabpot.messages.view import Timer, View
from crabpot.rules.cards import IMITATION_CRAB

# A client follows these by itself. Any other game event comes with a view.
FOLLOWED = (Swapped, CardsDown, CardsUp, Turned)


def follow(view: View, news: Announcement) -> View:
    """The picture after `news`: a new view, or `view` changed in place."""
    match news:
        case CardsDown():
            insort(view.done, news.seat)
        case Turned():
            view.phase, view.side, view.done = news.phase, news.side, list(news.done)
            view.movers, view.tide = news.movers, news.tide or view.tide
        case Swapped():
            seat, give, take = news.seat, news.give, news.take
            view.tide = news.tide or view.tide
            view.ocean.remove(take)
            insort(view.ocean, give)
            if seat == view.seat:
                view.hand.remove(give)
                insort(view.hand, take)
            if seat in view.done:
                view.done.remove(seat)
            if take == IMITATION_CRAB:
                view.claws = seat
            elif give == IMITATION_CRAB:
                view.claws = None
        case CardsUp():
            view.done.remove(news.seat)
        case Tide():
            view.tide = Timer(news.ms, news.total_ms)
            return view
        case View():
            return news
        case _:
            return view
    view.seq = news.seq
    return view
