name: Marjorie Okerlund
archetype: wealthy-heir
bio: A widow from Minnesota who has lived in Suite 1102 for three years.
knows:
  - The dance host, Lucian, is paid by the line to partner single ladies.
testimony:
  - {id: night, asked: ["What were you doing at one in the morning?"], says: "Losing at blackjack, dear. I sat down in the casino at midnight and they turned me out at two."}
  - {id: witness, asked: ["Can anybody back that up?"], says: "The dealer, a nice Bulgarian girl. Lucian held my purse for the first half hour and then wandered off."}
  - {id: desmond, asked: ["How well did you know Desmond?"], says: "I thought we were friends. He remembered my birthday and ate at my table every Thursday. It turns out I was livestock."}
  - {id: chagall, asked: ["What about the Chagall you bought?"], says: "Eighty-four thousand dollars, and a man in Lisbon told me it came out of a calendar. I tore the invoice up under Desmond's nose."}
  - {id: scene, asked: ["Did you two have words at the gala?"], says: "I gave him a gin martini down the shirt front at about eleven and said he'd hear from my attorney. That's the last I saw of him."}
  - {id: saw, asked: ["Notice anything on your way to bed?"], says: "Someone in green hurrying down the crew stairs, barefoot. That was earlier, when I went to powder my nose. I hadn't my glasses."}
  - {id: living_aboard, asked: ["Why do you live on a ship?"], says: "After Harold passed I priced the retirement homes. This is cheaper and the view changes."}
  - {id: lucian, asked: ["Ask about Lucian"], says: "A divine foxtrot and not a dime to his name. I know what he is. I enjoy it anyway."}
  - {id: guess, asked: ["Who would want him dead?"], says: "Anyone who ever raised a paddle. But I'd ask why that security man never acted on one of my complaints."}
