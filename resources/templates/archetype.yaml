name: New archetype
type: archetype
definition: Describe this kind of person, and address the actor as “you”.
personality: []
vocabulary:
  primary: []
