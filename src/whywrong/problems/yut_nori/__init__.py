"""Yut Nori (15778)."""

from whywrong.listing import Listing

LISTING = Listing("yut-nori", 15778, ("Yut Nori",), __name__)
