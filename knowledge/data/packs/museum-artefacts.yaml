format: 1
id: museum-artefacts
motion: We should return museum artefacts to their countries of origin
topic_side: for
same: [We should return museum artifacts to their countries of origin, Museums should return artefacts to their countries of origin, We should repatriate cultural artefacts, Museums should give back looted artefacts, We should return cultural treasures to their countries of origin, Western museums should return colonial artefacts, We support the repatriation of cultural artefacts, We should return stolen artefacts, Historical artefacts should be returned to their home countries, We should return cultural property to its place of origin]
opposite: [Museums should keep their foreign artefacts, We oppose the repatriation of cultural artefacts, Western museums should keep their colonial collections, Repatriating artefacts does more harm than good]
author: model-written
points:
  - id: stolen
    side: for
    label: stolen property
    claim: Artefacts that were taken by force still belong to those they were taken from.
    principle: past-wrongs/first
    paraphrases:
      - They were looted and stolen goods should be given back.
      - Colonised people never consented to losing their treasures.
      - Theft doesn't become ownership just because time passes.
      - We return art plundered by the Nazis and this is no different.
    impact: The looting was done by the dead, but the keeping is done by us. Each refusal is a fresh decision to profit from it.
    example: British troops looted the Benin Bronzes when they sacked Benin City.
    rebuttals:
      - kind: shrink
        text: Only part of any collection was taken by force. Much was bought, given or shared under excavation agreements, and theft is no reason to return those.
      - kind: deny
        text: The people who were robbed died long ago, and often their kingdom has gone too. Every legal system lets old claims lapse, or no title to anything would be safe.
    defence: A sale under occupation is hardly a free one. And these claims are old only because museums have spent generations refusing them.
    question: How long must I keep something stolen from your family before it becomes mine?
  - id: identity
    side: for
    label: a people's own heritage
    claim: People should be able to see their own heritage in their own country.
    principle: national-identity/first
    paraphrases:
      - These objects are central to a nation's identity.
      - Nigerians shouldn't need a visa and a flight to see their own history.
      - Children grow up knowing their culture only from photographs.
      - The treasures mean far more at home than to passing tourists.
    paths:
      - chain: returning artefacts | + widens | access to heritage | + strengthens | cultural identity
        because: schoolchildren can reach by bus what once needed a visa
        starts: motion
        ends: good
    impact: To a visitor abroad it is one more case in a long afternoon. To a child at home it is proof of what her own ancestors could do.
    example: Crowds queued in Cotonou to see the royal treasures that France returned to Benin.
    rebuttals:
      - kind: turn
        text: Many descendants of those cultures now live in London, Paris and New York. Sending everything back takes their heritage away from them.
      - kind: shrink
        text: Countries such as Egypt, Greece and Italy already hold far more of their past than they can show. Their people are not cut off from it by some pieces being abroad.
    defence: For many African countries the finest pieces are nearly all abroad. Emigrants can be served by loans, which the rightful owner is perfectly able to make.
    question: Why is it easier for a Londoner to see Benin's finest art than for someone born in Benin City?
  - id: sacred
    side: for
    label: sacred objects
    claim: Sacred objects and ancestral remains belong with the communities that revere them.
    principle: freedom-of-religion/first
    paraphrases:
      - Putting someone's ancestors in a glass case is degrading.
      - These things were made for worship and not for display.
      - Indigenous peoples need them for living ceremonies.
      - Families want to bury their dead properly.
    impact: A community cannot hold its ceremony or lay its dead to rest, so that a museum can keep a numbered item on a shelf.
    example: The British Museum holds Ethiopian altar tablets so sacred that it never puts them on show.
    rebuttals:
      - kind: shrink
        text: Remains and objects still used in worship are a special case, and many museums already return them. That gives no claim to coins, pots and statues of gods whom nobody now worships.
      - kind: deny
        text: Returning a sacred object to a country is not returning it to its worshippers. It usually goes into another glass case, in a capital far from them.
    defence: Communities still have to plead for decades, before trustees who judge their own case. Whether a thing is sacred should not be for its captor to decide.
    question: How would you feel if your great-grandmother's skull were in a foreign museum's drawer?
  - id: context
    side: for
    label: the original setting
    claim: Artefacts are best understood in the place for which they were made.
    paraphrases:
      - Objects lose their meaning when torn out of context.
      - The Parthenon sculptures are one work and should be reunited.
      - Local scholars know the language and traditions behind them.
      - A foreign gallery turns them into exotic curiosities.
    paths:
      - chain: returning artefacts | + restores | historical context | + deepens | understanding of the past
        because: scattered pieces can be seen together beside their own site
        starts: motion
        ends: good
    impact: Everyone who studies a divided work sees only a fragment of it. Those who know its language and stories best are often the least able to reach it.
    example: The Parthenon frieze was carved as one procession, and is now split mainly between Athens and London.
    rebuttals:
      - kind: deny
        text: The world that made these things is gone. They would move from one air-conditioned gallery to another, and not back onto the temple.
      - kind: outweigh
        text: An object's birthplace is only one context. Seeing it beside the work of its neighbours and rivals shows how cultures shaped each other, which no site museum can.
    defence: In Athens you can look from the sculptures to the temple through the window. No comparison with other cultures makes up for having a figure's body in one country and its head in another.
    question: Would you leave a great painting cut in half so that two cities could each have a piece?
  - id: reconciliation
    side: for
    label: making amends for empire
    claim: Returning artefacts helps to repair relations damaged by colonialism.
    principle: past-wrongs/first
    paraphrases:
      - Keeping imperial trophies keeps the wound open.
      - An apology is empty if you hold on to the loot.
      - Repatriation builds goodwill and diplomatic ties.
      - It shows that we treat former colonies as equals.
    paths:
      - chain: returning artefacts | + builds | goodwill | + encourages | international cooperation
        because: giving up a treasure shows that an apology is meant
        starts: motion
        ends: good
    impact: Most of what empire took can never be restored. Here is one thing that can, and refusing it sours every claim to be an equal partner.
    example: Germany transferred ownership of its Benin Bronzes to Nigeria, which agreed to leave some there on loan.
    rebuttals:
      - kind: shrink
        text: Handing over a statue is a cheap way to look sorry. It lets a government declare the past settled while debt, trade and visa rules stay as they were.
      - kind: turn
        text: Objects kept and honestly labelled make the old imperial powers face what they did. Empty the cases and the evidence disappears from the countries that most need to see it.
    defence: These countries have asked for the objects themselves, again and again. It is not for the taker to tell them that a label would be a better apology.
    question: What is an apology for looting worth from someone who keeps the loot?
  - id: tourism
    side: for
    label: who earns from them
    claim: Countries of origin should get the visitors and income that their treasures attract.
    principle: jobs-and-growth/first
    paraphrases:
      - Rich cities profit from poor countries' heritage.
      - Returned masterpieces would boost tourism at home.
      - It would create jobs for local curators and guides.
      - Western museums cash in on objects and leave the rest in storage.
    paths:
      - chain: returning artefacts | + boosts | tourism | + creates | jobs
        because: travellers go where the famous originals are
        starts: motion
        ends: good
    impact: A masterpiece pays guides, hoteliers and conservators year after year. At present it pays them in some of the richest cities on earth.
    example: Tutankhamun's treasures stayed in Egypt, and draw visitors there from all over the world.
    rebuttals:
      - kind: shrink
        text: Very few objects are famous enough to sell a flight. The rest bring a bill for guards and conservation and no extra visitors.
      - kind: turn
        text: Treasures shown abroad are the best advertisement a country has. People book a trip to Egypt because they met its mummies as children at home.
    defence: If these objects drew nobody, museums would not put them on their posters. And an owner that wants to advertise abroad can send a touring show and collect the fee.
    question: Why should Berlin earn more from Nefertiti's bust than Egypt does?
  - id: safety
    side: against
    label: keeping artefacts safe
    claim: Some returned artefacts would be at risk from war, theft or neglect.
    principle: risk/second
    paraphrases:
      - They are better preserved where they are.
      - Not every country can afford climate control and security.
      - Look at what ISIS did to ancient sites.
      - Fragile objects could be damaged or end up on the black market.
    paths:
      - chain: returning artefacts | + risks | irreversible damage | - destroys | cultural heritage
        because: some claimants face war or cannot fund their museums
        starts: motion
        ends: good
    impact: A dispute about ownership can be settled in any century. An object that is smashed or burned is lost to its own people along with everyone else.
    example: Islamic State fighters smashed ancient statues in the Mosul Museum.
    rebuttals:
      - kind: deny
        text: Western museums are no guarantee of safety. The British Museum damaged the Parthenon sculptures by scouring them, and has had gems stolen from its own stores.
      - kind: shrink
        text: Danger is a reason to delay a return to a war zone, with the owner's agreement. It says nothing against Greece or the many other claimants with excellent museums.
    defence: No museum is perfectly safe, which is why a culture's work should be spread among many. Gather it in one city and one fire or war can take it all.
    question: Would you send a unique object back to a country in the middle of a civil war?
  - id: world-museums
    side: against
    label: museums of the world
    claim: Great museums let people see and compare all the world's cultures in one place.
    principle: globalisation/first
    paraphrases:
      - More people get to see them in London or Paris.
      - Universal museums teach us about other civilisations.
      - The galleries would be emptied if everything went back.
      - Most of us can't fly to twenty countries to learn world history.
    paths:
      - chain: returning artefacts | - breaks up | world collections | + foster | cultural understanding
        because: almost every gallery holds things made somewhere else
        starts: motion
        ends: good
    impact: A child can walk from Egypt to China in an afternoon and learn that no people has a monopoly on genius. Send it all home and each nation looks only at itself.
    rebuttals:
      - kind: deny
        text: The whole world in one place is only on offer in a few rich capitals. Most of humanity cannot get the visa, and nobody is sending Europe's treasures to Lagos.
      - kind: shrink
        text: Great museums show a small fraction of what they hold. With loans, casts and pieces that nobody is claiming, their galleries would stay full.
    defence: If too few cities have world collections, the answer is to help build more. Sorting every object back to its birthplace means that no city has one.
    question: Is the world better off if Chinese art can be seen only in China?
  - id: no-heir
    side: against
    label: no clear heir
    claim: Modern states are often not the heirs of the peoples who made these objects.
    paraphrases:
      - The civilisations that created them no longer exist.
      - Borders have changed so who would you give it to?
      - Several countries claim the same treasure.
      - Ancient heritage belongs to all humanity and not to one government.
    paths:
      - chain: returning artefacts | + provokes | rival claims | + fuel | diplomatic disputes
        because: ancient empires do not match today's borders
        starts: motion
        ends: bad
    impact: An object can end up with a government that shares nothing with its makers but the soil, or one that mistreats their real descendants.
    example: India, Pakistan and Afghanistan have all laid claim to the Koh-i-Noor diamond.
    rebuttals:
      - kind: shrink
        text: A few objects have rival claimants, and those can go to arbitration. For most we know the very temple or palace that they came from.
      - kind: deny
        text: Nobody doubts that Stonehenge is in Britain's care, though its builders are long gone. Whatever the gaps in a homeland's claim, it is better than that of the country which carried the thing off.
    defence: Knowing the palace does not settle it. Even the Benin Bronzes have set a royal house, a state government and a national museum service against each other.
    question: Who should get a statue carved in Greece, bought by a Roman and dug up in Turkey?
  - id: lawful
    side: against
    label: lawful acquisitions
    claim: Many artefacts were lawfully bought or given, and museums are entitled to keep them.
    principle: past-wrongs/second
    paraphrases:
      - Not everything in a museum was stolen.
      - They were acquired legally under the rules of the time.
      - We can't judge old purchases by today's standards.
      - Local rulers sold them or presented them as gifts.
    impact: People everywhere have made things to sell and to give. Undoing those deals treats their makers as incapable of a bargain, and leaves no collection secure.
    example: Egypt gave the Temple of Dendur to the United States in thanks for help in saving its monuments.
    rebuttals:
      - kind: deny
        text: The laws that made those deals legal were often written by the occupier. Permission from a foreign ruler is not the consent of the people whose heritage it was.
      - kind: shrink
        text: Countries are not asking for true gifts or goods made for export. Their claims are for treasures taken from palaces, temples and graves.
    defence: Independent governments licensed digs and agreed to share the finds. A rule based on origin sweeps up those honest deals together with the plunder.
    question: Why should a country get back something that it freely sold?
  - id: scholarship
    side: against
    label: research on collections
    claim: Breaking up major collections would set back research into the past.
    principle: value-of-science/first
    paraphrases:
      - Scholars need to study objects side by side.
      - The big museums have the experts and the laboratories.
      - Returned items may be reburied or locked away from researchers.
      - We only understand these civilisations because museums studied them.
    paths:
      - chain: returning artefacts | - disperses | research collections | + advance | historical knowledge
        because: pieces now studied in one room go to many different owners
        starts: motion
        ends: good
    impact: Discoveries come from laying one fragment next to another. What is never learned is lost to the country of origin as much as to anyone.
    example: A scholar working through the British Museum's clay tablets rediscovered the flood story in the Epic of Gilgamesh.
    rebuttals:
      - kind: turn
        text: Countries of origin have scholars too, and they are the ones now kept out by fares and visas. Return puts the objects beside the excavation records and the people who know the language.
      - kind: shrink
        text: Researchers can share detailed scans and travel when they need the original. Their convenience is a small thing to set against a people's claim to its past.
    defence: A scan answers only the questions that we thought of when we made it. Each new technique needs the object, and a new owner may refuse access or rebury it.
    question: What happens to a scholar whose findings displease the government that now holds the evidence?
  - id: loans
    side: against
    label: sharing through loans
    claim: Loans and partnerships can share artefacts without giving them up for good.
    principle: fixable/first
    paraphrases:
      - Lend them back on a long-term basis.
      - Touring exhibitions let both countries enjoy them.
      - We could send replicas and digital copies.
      - Joint custody is better than a fight over ownership.
    paths:
      - chain: lending artefacts | + builds | museum partnerships | + widen | access to heritage
        because: both sides keep a stake in the same objects
        starts: opposite
        ends: good
    impact: People at home see the objects this year, without waiting on a legal battle. Training and funds travel with each loan, and audiences abroad keep their turn.
    example: Two London museums have lent Asante gold regalia to a palace museum in Ghana.
    rebuttals:
      - kind: deny
        text: To borrow an object, a country must usually accept that the museum owns it. That asks the victim to sign away its claim, which is why Greece has refused.
      - kind: turn
        text: If loans are as good as ownership, hand over the title and borrow the pieces back. Museums resist that because they know that the owner holds all the power.
    defence: An agreement can leave the question of title open, and several have. It gets objects moving where a demand for everything has produced decades of deadlock.
    question: Would you turn down a loan that brought the treasures home next year?
