"""Views of horoscopes, days and the rules of astrology."""
