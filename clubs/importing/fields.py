"""The columns of a list of people, in the spellings that clubs use.

Those that begin with "mitglied_" are JVerein's.
"""

from django.utils.translation import gettext_lazy as _

from support.reading import Field

NAMES = [
    Field(
        "first_name",
        _("first name"),
        "Vorname|Vornamen|first name|first names|given name|forename|Christian name|Rufname|Vorn."
        "|first|mitglied_vorname",
        essential=True,
    ),
    Field(
        "last_name",
        _("surname"),
        "Nachname|Familienname|Zuname|last name|surname|family name|Nachn.|last|mitglied_name",
        essential=True,
    ),
    Field(
        "name",
        _("whole name"),
        "Vorname Name|Vorname Nachname|Vor- und Nachname|Vor- und Zuname|first name last name"
        "|first and last name|full name|whole name|ganzer Name|vollständiger Name|Name|Namen"
        "|Spielername|Mitgliedsname|member name|player name|Spieler|Spieler/in|Teilnehmer"
        "|Teilnehmer/in|Mitglied|player|entrant|participant|member",
        essential=True,
    ),
    Field(
        "surname_first",
        _("whole name, surname first"),
        "Name, Vorname|Nachname, Vorname|Name und Vorname|Familienname, Vorname|Zuname, Vorname"
        "|last name, first name|surname, first name|surname, forename|name, first name|last, first",
        essential=True,
    ),
]
SALUTATION = Field(
    "salutation",
    _("salutation"),
    "Anrede|salutation|Geschlecht|gender|sex|m/w|m/w/d|mitglied_anrede|mitglied_geschlecht",
    has_alternatives=True,
)
BIRTH_DATE = Field(
    "birth_date",
    _("date of birth"),
    "Geburtsdatum|Geb.-Datum|Geb.-Dat.|Geburtstag|Geb.-Tag|geboren|geboren am|geb. am|geb."
    "|date of birth|birth date|birthday|DOB|born|born on|mitglied_geburtsdatum",
)
MEMBER_NUMBER = Field(
    "member_number",
    _("member number"),
    "Mitgliedsnummer|Mitgliedsnr.|Mitgl.-Nr.|Mitgl.-Nummer|Mitglied-Nr.|Mitgliednummer"
    "|Mitgliedernummer|Mitglieder-Nr.|Mitg.-Nr.|Mgl.-Nr.|M.-Nr.|Mitglieds-ID|member number"
    "|member no.|member nr.|membership number|membership no.|member ID|membership ID"
    "|externe Mitgliedsnummer|mitglied_externe_mitgliedsnummer"
    "|Ausweisnummer|Nummer|number|Nr.|no.|ID|mitglied_id",
)
PASS_NUMBER = Field(
    "pass_number",
    _("pass number"),
    "Passnummer|Pass-Nr.|Spielerpass|Spielerpassnummer|Spielerpass-Nr.|Pass|DSkV-Nr.|pass number"
    "|pass no.",
)
CLUB = Field("club_name", _("club"), "Verein|Vereinsname|Skatverein|Club|Klub|club name")
TEAM = Field("team_name", _("team"), "Mannschaft|Mannschaftsname|Team|Teamname|team name")
DIVISION = Field("division", _("Division"), "Konkurrenz|Konkurrenzen|Konk.|division")
OF_A_MEMBER = [
    *NAMES,
    SALUTATION,
    BIRTH_DATE,
    MEMBER_NUMBER,
    PASS_NUMBER,
    Field(
        "email",
        _("e-mail"),
        "E-Mail|E-Mail-Adresse|Mail|Mailadresse|email address|Haupt-E-Mail|E-Mail privat|E-Mail 1"
        "|E-Mail 2|Weitere E-Mail Privat|mitglied_email",
        has_alternatives=True,
    ),
    Field(
        "phone",
        _("phone"),
        "Telefon|Telefonnummer|Telefon-Nr.|Tel.|Tel.-Nr.|phone|phone number|telephone|Handy"
        "|Handynummer|Handy-Nr.|Mobil|Mobilnummer|Mobiltelefon|mobile|mobile phone|Festnetz"
        "|Telefon privat|Tel. privat|Telefon mobil|Tel. mobil|Telefon 1|Telefon 2"
        "|Telefonnummer Privat|Telefonnummer Mobil|mitglied_telefon_privat|mitglied_handy",
        has_alternatives=True,
    ),
    Field(
        "joined_on",
        _("joined on"),
        "Eintritt|Eintritt am|Eintrittsdatum|eingetreten|eingetreten am|Beitritt|Beitrittsdatum"
        "|Mitglied seit|joined|joined on|join date|joining date|date joined|member since"
        "|mitglied_eintritt",
    ),
    Field(
        "left_on",
        _("left on"),
        "Austritt|Austritt am|Austrittsdatum|ausgetreten am|ausgetreten|Mitglied bis|left on|left"
        "|leaving date|date left|member until|mitglied_austritt|Sterbetag|Sterbedatum|Todestag"
        "|verstorben am|date of death|mitglied_sterbetag",
        has_alternatives=True,
    ),
    # Not "Aktiv": in a club's list, its opposite is a passive member.
    Field("former", _("former member"), "ehemaliges Mitglied|ehemalig|former member|former"),
    Field("by_initials", _("initials only"), "nur Initialen|initials only"),
]
