name: new-variant
type: emotion
state: NERVOUS
guidelines: Describe how this state shows in the suspects who list this variant.
tendencies: []
