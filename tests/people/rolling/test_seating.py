from rule_helpers import make_recipe, roll_cast


def test_the_clan_asked_for_is_the_family_s_and_not_the_servants(tables):
    cast = roll_cast(tables, make_recipe(tables, "noble-household", clan="Sea Blue"), 8)
    clans = {person.role: person.clan for person in cast.values()}
    assert clans["Heir"] == "Sea Blue" != clans["Attendant"]


def test_a_temple_without_its_high_priest_is_still_a_temple(tables):
    cast = roll_cast(tables, make_recipe(tables, "temple", rank="low"), 8)
    assert all(person.role for person in cast.values())
