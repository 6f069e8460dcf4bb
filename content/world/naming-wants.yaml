title: Wants that name someone
origin: house
note: "A want is public, so it gives nothing away about {who}, another rolled person of the same city. The conditions are those of a tie. A line with “is” names that relative; one without names nobody of the family."
lines:
  # Piety
  - {text: "To bring {who} over to the worship of {god} before the year is out.", different: deity}
  - {text: "To make {who} keep a vow that they swore together at the shrine.", same: side}
  - {text: "To have {who} do public penance for a jest about {god}.", different: deity}
  - {text: "To get back a holy image of {god} that {who} bought in good faith."}
  - {text: "To carry the god’s canopy at {festival}, an honour promised to {who}.", same: deity}
  - {text: "To be sponsored by {who} for the inner rites.", same: side, other: {trades: temple}}
  - {text: "To have {who} pay for the rebuilding of a burnt shrine of {god}.", other: {ranks: [middle, high, very-high]}}
  - {text: "To defeat {who} in open debate on the nature of the gods.", different: side, you: {trades: [temple, scholar, sorcery]}}
  - {text: "To take {who} on pilgrimage to {other-city}, as a dream commanded."}
  - {text: "To move an ancestor’s bones out of ground that now belongs to {who}.", you: {clan: yes}, other: {ranks: [middle, high, very-high], trades: [landowner, merchant, farming, moneylender]}}
  - {text: "To have {who} lift a curse spoken in anger, which seems to be working."}
  - {text: "To learn from {who} the burial rites of a dead friend’s people.", other: {foreign: yes}}
  # Ambition
  - {text: "To be received, just once, on the dais of {who}.", higher: yes, other: {ranks: [high, very-high]}}
  - {text: "To win the post for which {who} is thought the certain choice.", same: trade, peers: yes}
  - {text: "To marry a child of {his} house into that of {who}.", different: clan, you: {min-age: 40, clan: yes}, other: {clan: yes, min-age: 36}, peers: yes}
  - {text: "To be taken on as a pupil by {who}, who has refused twice.", older: yes, you: {max-age: 30}}
  - {text: "To find the witness who can win {his} lawsuit against {who}."}
  - {text: "To get a letter to the governor out of {who}, at almost any price.", other: {ranks: [high, very-high]}}
  - {text: "To go before {who} in the procession at {festival}, as is {his} right.", same: rank, you: {clan: yes}}
  - {text: "To hire {who} away from a rival, before the rival hears of it.", lower: yes, you: {ranks: [middle, high, very-high]}}
  - {text: "To talk {who} into sharing the cost of a venture to {far-land}.", peers: yes}
  - {text: "To meet {who} in the Hirilákte arena, with all {city} watching.", you: {trades: [military, guard]}, other: {trades: [military, guard]}}
  - {text: "To build a finer tomb than that of {who}, and on higher ground.", you: {min-age: 42, ranks: [middle, high, very-high]}, other: {min-age: 40, ranks: [middle, high, very-high]}}
  - {text: "To have {who} speak for {his} adoption into a clan.", you: {clan: no}, other: {clan: yes}}
  - {text: "To buy from {who} the other half of an old map of the underworld."}
  - {text: "To do {who} a service too great to be repaid in money.", higher: yes, other: {ranks: [middle, high, very-high]}}
  - {text: "To get from {who} the seal that {his} petition has lacked for a year.", other: {trades: official, ranks: [high, very-high]}}
  # Obligation
  - {text: "To save the life of {who}, and so be quit of a debt that shames {him}."}
  - {text: "To have shámtla from {who} for a kinsman’s death, or else blood.", different: clan, you: {clan: yes}}
  - {text: "To raise the {large-sum} owed to {who} before the clan must be told.", you: {clan: yes}, other: {ranks: [middle, high, very-high]}}
  - {text: "To end the feud with the family of {who} without being first to bow.", different: clan, you: {clan: yes}, other: {clan: yes}}
  - {text: "To buy back a sister whose bond is held by {who}.", higher: yes, you: {ranks: [nakome, very-low, low]}, other: {ranks: [middle, high, very-high]}}
  - {text: "To clear {who} of a slander that {he} once helped to spread."}
  - {text: "To get {who} safely to {other-city}, as {he} promised a dying friend."}
  - {text: "To redeem {his} father’s sword, which {who} holds in pledge."}
  - {text: "To be released by {who} from an oath sworn in haste."}
  - {text: "To make {who} testify to what happened during {mishap}."}
  - {text: "To see {who} turned out of the clanhouse, for the clan’s good name.", same: clan}
  - {text: "To find the lost child of {who}, who was in {his} care that day.", other: {min-age: 26}}
  - {text: "To be forgiven by {who} while there is still time.", you: {min-age: 48}}
  # Dread
  - {text: "To hear from {who} how {his} brother really died under the city."}
  - {text: "To keep {who} at home during {month}, for the omens are dreadful."}
  - {text: "To learn why a dying stranger gave {him} the name of {who}."}
  - {text: "To be let into the cellar of {who}, where the knocking seems to start."}
  - {text: "To make {who} take back a gift that has brought nothing but deaths."}
  - {text: "To have {who} sit up with {him} one night, and say if it is real.", other: {trades: [temple, sorcery, medicine, guard]}}
  - {text: "To find out who has been asking the street children about {who}."}
  - {text: "To persuade {who} to go back down with {him} for the one whom they left.", peers: yes}
  # Lighter
  - {text: "To beat {who} at {pastime}, for a stake that will hurt."}
  - {text: "To stop {who} from reciting at {festival}, by any lawful means."}
  - {text: "To find a go-between bold enough to carry {his} suit to {who}.", peers: yes, you: {max-age: 36}}
  - {text: "To prove that the cook of {who} was lured from {his} own kitchen.", you: {ranks: [high, very-high]}, other: {ranks: [middle, high, very-high]}}
  # Family and service
  - {is: spouse, text: "To see {who} honoured by the governor, whoever must be paid."}
  - {is: spouse, text: "To stop {who} from taking another spouse."}
  - {is: spouse, text: "To find a physician or a god who can give {who} a night’s sleep."}
  - {is: parent, text: "To win the consent of {who} to a match beneath the family.", you: {max-age: 34}}
  - {is: parent, text: "To be trusted by {who} with one thing that matters."}
  - {is: parent, text: "To have {who} hand over the family’s affairs while some remain.", you: {min-age: 26}}
  - {is: child, text: "To buy {who} a post far from {city}, and from certain friends."}
  - {is: sibling, text: "To outdo {who} in some way that the elders cannot overlook."}
  - {is: sibling, text: "To get {who} away from a preacher whose followers keep vanishing."}
  - {is: cousin, text: "To have the elders reopen the inheritance that went to {who}."}
  - {is: master, text: "To leave the service of {who} with honour, and with the pay owed."}
  - {is: master, text: "To have {who} stand patron to a nephew who is in trouble with the law."}
  - {is: master, text: "To find who is spreading tales about {who}, before {he} is blamed."}
  - {is: servant, text: "To learn who has been offering money to {who}, and for what."}
