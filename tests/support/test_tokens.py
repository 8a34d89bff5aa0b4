from support.sessions import SessionStore
from support.tokens import held_tokens, hold_token


def test_a_page_that_refreshes_itself_does_not_undo_a_seat_taken_meanwhile(db):
    first_visit = SessionStore()
    hold_token(first_visit, "list")
    first_visit.save()
    refresh, joining = (SessionStore(first_visit.session_key) for _ in range(2))

    hold_token(refresh, "list")
    hold_token(joining, "seat")
    for session in (joining, refresh):
        if session.modified:  # as the middleware does
            session.save()

    assert set(held_tokens(SessionStore(first_visit.session_key))) == {"list", "seat"}
