"""Nobody's sheet depends on what its reader may not know of someone else."""

from generator import api


def test_a_player_learns_no_more_of_a_stranger_for_being_as_little_known(project):
    project.write("content/casts/pcs/ana.yaml", "name: Ana\nvisibility: brief\nties: [town/bo]\n")
    project.write("content/casts/town/bo.yaml", "name: Bo\nvisibility: brief\nstatus: dead\n")
    (tie,) = api.see(project.root, "player").casts["pcs"].people["ana"].ties
    assert tie.other.person.name == "Bo" and tie.other.person.status is None


def test_a_public_boast_does_not_follow_the_fate_of_a_brief_companion(project):
    project.write("content/casts/band/cast.yaml", "kind: party\n")
    stats = "attributes: {body: 18, mind: 10, passion: 10, dream: 10, spirit: 10}\n"
    project.write("content/casts/band/ana.yaml", f"name: Ana\n{stats}skills: {{Agility: 16}}\n")
    rival = f"name: Bo\nvisibility: brief\n{stats}skills: {{Agility: 17}}\n"
    boasts = []
    for status in ("alive", "dead"):
        project.write("content/casts/band/bo.yaml", f"{rival}status: {status}\n")
        boasts.append(api.see(project.root).casts["band"].people["ana"].best)
    assert boasts[0] == boasts[1] != []
