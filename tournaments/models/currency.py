from django.db import models


class Currency(models.TextChoices):
    EUR = "EUR", "€"
    CHF = "CHF", "CHF"
