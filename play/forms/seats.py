from django import forms

from play.services.rooms import SEAT_NUMBER


class SeatForm(forms.Form):
    """Which seat's button was pressed in the waiting room."""

    seat = forms.IntegerField(**SEAT_NUMBER)
