"""The stand-ins whom the public see in the place of people under cover."""
