# A small room for each ability and object. solutions/ has a way through each.
format: 1
id: trefoil-gallery
title: The Trefoil Gallery
start: hall
items:
  - {name: key, title: Brass key, description: It opens one gate in the gallery., look: key}
events:
  offer_way_out:
    - choose:
        - option: Keep trying
        - {option: Back to the hall, then: [{warp: hall}]}
