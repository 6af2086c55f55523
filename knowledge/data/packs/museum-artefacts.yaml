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
    paths:
      - chain: keeping artefacts | + rewards | wartime plunder | - undermines | international law
        because: the side that won the battle still enjoys the prize
        starts: opposite
        ends: good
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
        because: children can see what their ancestors made without flying abroad
        starts: motion
        ends: good
      - chain: keeping artefacts | + leaves | gaps in national memory | - weaken | cultural identity
        because: some peoples recorded their history in the very objects that were taken
        starts: opposite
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
    paths:
      - chain: returning artefacts | + allows | proper burials and rites | + comfort | grieving communities
        because: ancestors and holy objects come out of the glass case
        starts: motion
        ends: good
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
      - chain: returning artefacts | + reunites | divided works | + enrich | cultural heritage
        because: parts of a single sculpture now stand in different countries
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
      - chain: keeping artefacts | + feeds | lasting resentment | - sours | diplomatic relations
        because: every state visit brings the same request and the same refusal
        starts: opposite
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
      - chain: returning artefacts | + attracts | investment in museums | + protects | local heritage
        because: donors will fund a new gallery when a masterpiece is coming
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
  - id: deter-looting
    side: for
    label: deterring today's looters
    claim: Returning artefacts discourages the looting that still goes on today.
    paraphrases:
      - If museums get to keep stolen goods people will keep stealing.
      - It kills the market for smuggled antiquities.
      - Dealers won't buy what they'll have to give back.
    paths:
      - chain: returning artefacts | - deters | the trade in loot | - destroys | archaeological sites
        because: buyers learn that time will never make a stolen piece theirs
        starts: motion
        ends: good
    impact: Tombs are being dug up tonight for buyers who expect the questions to fade. Whatever those sites could have told us is lost in the digging.
    example: The Metropolitan Museum returned the Euphronios Krater to Italy after evidence that it had been looted from a tomb.
    rebuttals:
      - kind: deny
        text: Modern looting is already illegal, and recent loot already gets seized. Sending back something acquired centuries ago frightens no smuggler.
      - kind: turn
        text: If museums dare not hold antiquities, the buyers who remain are private and secret. The digging goes on and the public never sees the finds.
    defence: Every collector can see that yesterday's plunder became today's respectable collection. That is the bet that I want them to lose.
    question: What does a looter learn from a museum that keeps whatever it has held for long enough?
  - id: storerooms
    side: for
    label: treasures in storage
    claim: Many foreign artefacts sit unseen in museum storerooms.
    paraphrases:
      - The British Museum shows about one percent of what it has.
      - They're in boxes in a basement.
      - At home they would be the star exhibit.
    paths:
      - chain: returning artefacts | - reduces | hoarding in storerooms | - blocks | access to heritage
        because: a spare piece in one museum is a centrepiece in its homeland
        starts: motion
        ends: good
    impact: One country is denied its treasure so that another can keep it in a drawer. Nobody at all gets to see it.
    rebuttals:
      - kind: deny
        text: A store is a working library, which scholars from every country consult. Much of it is fragments, or too fragile to leave in the light.
      - kind: shrink
        text: The objects that governments demand are the famous ones on display. Nobody is campaigning for the drawers of broken pots.
    defence: Communities do ask for things in store, when they can find out what is there. Some of it has never even been properly catalogued.
    question: Who benefits from a sacred carving that has not left its crate in living memory?
  - id: trophies
    side: for
    label: trophies of empire
    claim: Keeping colonial artefacts carries on the arrogance of empire.
    principle: past-wrongs/first
    paraphrases:
      - It says we can look after your culture better than you can.
      - They're war trophies in glass cases.
      - Museums are monuments to colonialism.
    paths:
      - chain: keeping artefacts | + preserves | colonial attitudes | - undermine | equality between nations
        because: the conqueror still decides who is fit to hold the spoils
        starts: opposite
        ends: good
    impact: A visitor from the looted country must ask the looter's permission to study her own past, and is told that it is for her own good.
    example: British troops sacked Benin City and carried off its bronzes, which were then sold to museums across Europe.
    rebuttals:
      - kind: turn
        text: A gallery can tell millions of people exactly how an object was seized. Ship it away and the former empire gets to forget.
      - kind: deny
        text: Showing a Benin bronze beside the masters of Europe honours the people who made it. Those works did much to shatter colonial ideas about Africa.
    defence: An honest label on a thing that you refuse to give back is only a boast in a sadder voice. The museum can tell the story with an empty case.
    question: How would you feel if your crown jewels were in Lagos and you were told that they were safer there?
  - id: home-scholars
    side: for
    label: scholars and artists at home
    claim: Returning artefacts lets scholars and craftspeople at home learn from them.
    principle: national-identity/first
    paraphrases:
      - African researchers need a visa to study their own history.
      - Carvers could revive lost techniques from the originals.
      - It would build up museums and expertise in those countries.
    paths:
      - chain: returning artefacts | + builds | local expertise | + revives | traditional crafts
        because: students can handle the originals without a visa or an air fare
        starts: motion
        ends: good
    impact: The people who speak the language and know the customs could tell us most about these objects. They are the least able to reach them.
    rebuttals:
      - kind: deny
        text: Expertise comes from funded universities and trained conservators. A crate of objects brings neither, while a fellowship brings both.
      - kind: shrink
        text: Most of those countries already hold rich collections of their own past. A few more pieces will not transform what a student there can learn.
    defence: Funding follows the collection, since nobody endows a department to study photographs. For some cultures nearly all the finest work is abroad.
    question: Why should a Nigerian historian need a European visa to study Nigerian art?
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
      - chain: returning artefacts | + concentrates | the risk of loss | - threatens | cultural heritage
        because: one fire or war could reach everything that a civilisation left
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
      - chain: returning artefacts | + encourages | cultural nationalism | - narrows | children's horizons
        because: each country ends up showing only its own past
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
      - chain: returning artefacts | + empowers | central governments | - sideline | the makers' descendants
        because: objects are handed to whichever state now holds the ground
        starts: motion
        ends: good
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
    paths:
      - chain: returning artefacts | - undermines | secure ownership | + encourages | gifts to museums
        because: even a fair purchase can be reopened generations later
        starts: motion
        ends: good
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
      - chain: returning artefacts | - restricts | scholars' access | + advances | historical knowledge
        because: a new owner may lock an object away or rebury it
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
      - chain: lending artefacts | + encourages | shared conservation work | + protects | cultural heritage
        because: curators from both countries must look after each piece together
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
  - id: regimes
    side: against
    label: gifts to rulers
    claim: Returned artefacts would serve the rulers of a country more than its people.
    paraphrases:
      - You'd be handing propaganda wins to dictators.
      - They'll end up in some president's palace.
      - Nigeria gave the bronzes to a king.
    paths:
      - chain: returning artefacts | + strengthens | nationalist rulers | - suppress | minority cultures
        because: whoever holds power gets to pose as the heir of ancient glory
        starts: motion
        ends: good
    impact: The object goes to a government, which may be persecuting the very people whose ancestors made it.
    rebuttals:
      - kind: deny
        text: Greece, Italy and Ghana are democracies with public museums. Disliking a few governments is no reason to refuse them all.
      - kind: outweigh
        text: An owner does not have to pass a character test set by the person who robbed him. What a country does with its heritage is for its own people to fight over.
    defence: A return cannot be undone when the government changes. My duty is to the people and the object, and a minister may care for neither.
    question: Would you send Tibetan treasures to Beijing?
  - id: diaspora
    side: against
    label: heritage for the diaspora
    claim: Migrant communities need to see their heritage where they now live.
    principle: globalisation/first
    paraphrases:
      - There are lots of Nigerians and Indians in London.
      - Kids of immigrants would lose their link to their roots.
      - Culture moved when people moved.
    paths:
      - chain: returning artefacts | - weakens | migrants' cultural ties | + foster | a sense of belonging
        because: their ancestors' art leaves the city where they are growing up
        starts: motion
        ends: good
    impact: A child in Birmingham or Berlin would find a national museum with nothing in it made by anyone like her.
    rebuttals:
      - kind: turn
        text: Many of the loudest calls for return come from those very communities. Seeing your heritage displayed as plunder is no welcome.
      - kind: outweigh
        text: Far more of those people live in the homeland, and most will never get a visa. The diaspora can be served by loans that are freely given.
    defence: The diaspora does not speak with one voice, and many first met their history in those galleries. They are heirs too, and their claim did not end at the airport.
    question: Why does a Ghanaian child in London have less claim to Asante gold than one in Accra?
  - id: empty-galleries
    side: against
    label: emptying the museums
    claim: Returning artefacts would empty our museums and drive their visitors away.
    paraphrases:
      - It opens the floodgates.
      - Give back the marbles and everything else follows.
      - The Louvre and British Museum would lose their tourists.
    paths:
      - chain: returning artefacts | - drains | museum income | + pays for | conservation
        because: crowds and donors come for the famous foreign pieces
        starts: motion
        ends: good
    impact: Those few famous objects pay for the care of everything else, and for the school visits that cost a child nothing.
    rebuttals:
      - kind: deny
        text: Claims cover a tiny part of collections that run to millions of objects. The cases would be refilled from the storerooms in a week.
      - kind: turn
        text: If the museum would be empty without other people's property, that is a confession. Nobody may keep a thing because they have built a business on it.
    defence: The claims are few only because they are refused, and they are for the pieces that people travel to see. Your principle covers everything made abroad.
    question: Which foreign object would your principle allow a museum to keep?
  - id: ambassadors
    side: against
    label: artefacts as ambassadors
    claim: Artefacts abroad win admiration for the cultures that made them.
    principle: globalisation/first
    paraphrases:
      - They're the best advert Egypt ever had.
      - Millions more people see them in London or Paris.
      - People visit Greece because they saw the marbles.
    paths:
      - chain: keeping artefacts | + spreads | respect for other cultures | - weakens | prejudice
        because: people meet a distant civilisation at its best in their own city
        starts: opposite
        ends: bad
    impact: A culture that can be seen only at home is soon known only at home. The rest of the world stops learning its name.
    rebuttals:
      - kind: deny
        text: An ambassador is sent by his own country and can be called home. These objects are closer to hostages.
      - kind: shrink
        text: Countries can promote themselves with touring shows that they choose and are paid for. Egypt has sent Tutankhamun's treasures round the world that way.
    defence: A tour stays for a season and sells dear tickets. A permanent gallery is there for every school class, year after year.
    question: Would the world care as much about ancient Egypt if nothing had ever left it?
  - id: replicas
    side: for
    answer_only: true
    label: replicas instead
    claim: Museums can show replicas and send the originals home.
    paraphrases:
      - 3D scans are perfect now.
      - Most visitors couldn't tell the difference.
      - Keep a cast and use VR.
    rebuttals:
      - text: If a copy were as good, it would do just as well in the country of origin. We both know that people come for the real thing, and scholars cannot test a cast.
  - id: modern-museums
    side: for
    answer_only: true
    label: good museums at home
    claim: Countries of origin can look after their artefacts perfectly well.
    paraphrases:
      - Athens built the Acropolis Museum.
      - Egypt has a brand new state of the art museum.
      - It's patronising to say they can't keep them safe.
    rebuttals:
      - text: Some can, and I would gladly lend to Athens or Cairo. A general duty to return also covers countries at war, where brave curators have watched their collections being smashed.
  - id: unsafe-here
    side: for
    answer_only: true
    label: losses in Western museums
    claim: Western museums have lost and damaged artefacts themselves.
    paraphrases:
      - The British Museum had things stolen from its own stores.
      - They scrubbed the marbles with metal tools.
      - The Louvre got robbed and Berlin was bombed.
    rebuttals:
      - text: No museum is perfectly safe, which is the best reason not to keep all of a culture's treasures in one country. Spread across the world, they cannot all be lost together.
  - id: marbles
    side: for
    answer_only: true
    label: the Parthenon sculptures
    claim: The Parthenon sculptures were removed without Greek consent.
    paraphrases:
      - Elgin got permission from the Ottoman occupiers.
      - He sawed them off the building.
      - The marbles belong in Athens.
    rebuttals:
      - text: The Ottomans had governed Athens for centuries, and the building was a ruin that was losing pieces every year. The sculptures cannot go back on it, so they would only move from one museum to another.
  - id: benin
    side: for
    answer_only: true
    label: the Benin Bronzes
    claim: The Benin Bronzes are a plain case of loot that must go back.
    paraphrases:
      - British soldiers burned the city and took them.
      - Germany has already handed its bronzes over.
      - That was armed robbery, not collecting.
    rebuttals:
      - text: That raid was brutal, and even there the state, the royal house and the descendants of those it enslaved dispute who should have them. The strongest case needs its own settlement, and cannot decide every other.
  - id: nazi-loot
    side: for
    answer_only: true
    label: art looted by the Nazis
    claim: We return art looted by the Nazis, and colonial loot is no different.
    paraphrases:
      - Jewish families get their paintings back.
      - Why is it only theft when the victims are European?
      - There's no time limit for Holocaust claims.
    rebuttals:
      - text: Those claims return a documented possession to a named family, one case at a time. I would hear any claim with such proof, but a modern state asking for all that came from its soil is another matter.
  - id: duress
    side: for
    answer_only: true
    label: sales under colonial rule
    claim: Sales and gifts made under colonial rule were not freely agreed.
    paraphrases:
      - The colonisers wrote the laws.
      - A child maharaja was made to sign away the Koh-i-Noor.
      - You can't consent with a gun to your head.
    rebuttals:
      - text: Some deals were forced, and many were struck by dealers and rulers who knew exactly what they were doing. Treating everyone under empire as unable to sell or give is its own kind of insult.
  - id: loan-insult
    side: for
    answer_only: true
    label: the insult of a loan
    claim: Lending an artefact to its rightful owners is an insult.
    paraphrases:
      - You can't loan me my own property.
      - Greece would have to admit Britain owns them.
      - Give them back and then ask to borrow them.
    rebuttals:
      - text: Two museums can agree to disagree about the title and still move the object, as happened with Asante gold. People get to see it now, instead of waiting decades for a word on a form.
  - id: on-request
    side: for
    answer_only: true
    label: claims judged one by one
    claim: Only artefacts that were wrongly taken and are asked for would go back.
    paraphrases:
      - Nobody wants every pot returned.
      - An independent panel would check provenance.
      - The museums won't be emptied.
    rebuttals:
      - text: For most old objects the records are too thin to prove anything, so all depends on who must do the proving. Put that on the museum and nearly everything goes, however honestly it came.
  - id: already-returning
    side: for
    answer_only: true
    label: returns already made
    claim: Museums have already returned artefacts without disaster.
    paraphrases:
      - The Smithsonian and the Horniman did it.
      - France sent treasures back to Benin and crowds queued.
      - The Stone of Scone went home and the sky didn't fall.
    rebuttals:
      - text: Those were a few chosen cases, agreed freely with a suitable home in view. They show that judging each object works, and that no sweeping duty is needed.
  - id: visas
    side: for
    answer_only: true
    label: who can visit
    claim: World museums are open only to those who can travel to the West.
    paraphrases:
      - Free entry is no use without a visa.
      - Why are all the universal museums in rich countries?
      - Most Nigerians will never get to London.
    rebuttals:
      - text: Wherever an object stands, most of humanity lives far from it. The answer is more world collections in more cities, and sorting everything by birthplace would leave none anywhere.
  - id: change-the-law
    side: for
    answer_only: true
    label: laws against returns
    claim: Laws that forbid museums to return artefacts can simply be changed.
    paraphrases:
      - The British Museum Act is just an excuse.
      - Parliament could fix it tomorrow.
      - They hide behind their own rules.
    rebuttals:
      - text: Those laws can be changed, but they exist to stop each government trading away what it holds in trust. Without them a collection becomes a gift cupboard for ministers seeking deals.
  - id: palmyra
    side: against
    answer_only: true
    label: Palmyra and Mosul
    claim: Recent wars show what can happen to artefacts left in their homelands.
    paraphrases:
      - ISIS smashed the Mosul museum.
      - The Taliban blew up the Bamiyan Buddhas.
      - Baghdad's and Khartoum's museums were looted.
    rebuttals:
      - text: Nobody proposes shipping treasures into a battle, and a return can wait for peace. A war in Syria or Sudan is no reason to refuse Greece or Ghana.
  - id: rescued
    side: against
    answer_only: true
    label: objects saved by collectors
    claim: Many artefacts survive only because foreign collectors saved them.
    paraphrases:
      - The marbles would have been ruined by Athens smog.
      - The Rosetta Stone was being used as building rubble.
      - We dug them up and cared for them for centuries.
    rebuttals:
      - text: If I rescue your painting from a fire, you owe me thanks and I owe you the painting. Looking after a thing does not make it mine once the owner is ready for it.
  - id: long-ago
    side: against
    answer_only: true
    label: the passage of time
    claim: Artefacts were taken too long ago for the wrong to be undone.
    paraphrases:
      - Everyone involved is dead.
      - You can't judge the past by today's standards.
      - There has to be a statute of limitations.
    rebuttals:
      - text: I am not asking anyone to answer for the taking, only for the keeping, and that is happening today. Many of these countries have been asking ever since they were free to ask.
  - id: everyone-looted
    side: against
    answer_only: true
    label: conquest everywhere
    claim: Every civilisation took treasures, so returns would never end.
    paraphrases:
      - Should Venice give its horses back to Istanbul?
      - The Romans and Vikings looted too.
      - The Koh-i-Noor changed hands by force many times.
    rebuttals:
      - text: A hard case from the Middle Ages does not excuse an easy one with photographs and an army report. Start where there is a record and a living claimant.
  - id: digital
    side: against
    answer_only: true
    label: digital access
    claim: Digital copies can give countries of origin access to their heritage.
    paraphrases:
      - The whole collection is online.
      - Send them high quality replicas.
      - Anyone can take a virtual tour.
    rebuttals:
      - text: If a scan is good enough, then keep the scan and send back the object. Nobody can bury, crown or pray with a photograph.
  - id: humanity
    side: against
    answer_only: true
    label: the heritage of all humanity
    claim: Ancient artefacts belong to all humanity and not to one nation.
    paraphrases:
      - Nobody owns culture.
      - Greek art is the heritage of the whole West.
      - It's world history, not national property.
    rebuttals:
      - text: If they belong to everyone, they can belong to everyone in Athens or Cairo. It is odd that humanity's property must always be kept in the capitals of former empires.
  - id: case-by-case
    side: against
    answer_only: true
    label: judging each object
    claim: Each artefact should be judged separately instead of under a general rule.
    paraphrases:
      - Return the clearly stolen ones and keep the rest.
      - A blanket policy is too crude.
      - Human remains yes, but not everything.
    rebuttals:
      - text: Case by case is what museums have said for decades, while acting as judge in each case themselves. Without a duty to return, even the plainest claims wait a lifetime.
  - id: pay-instead
    side: against
    answer_only: true
    label: paying instead
    claim: Money would help countries of origin more than objects would.
    paraphrases:
      - Pay compensation and keep the artefacts.
      - Share the ticket revenue.
      - They need schools and hospitals, not statues.
    rebuttals:
      - text: They have asked for the objects, and it is not for the holder to decide that they would prefer cash. Taking a thing and naming your own price is a forced sale.
  - id: slave-wealth
    side: against
    answer_only: true
    label: the makers' own crimes
    claim: Some claimants grew rich from slavery and conquest themselves.
    paraphrases:
      - The Benin Bronzes were cast from slave trade brass.
      - Athens built the Parthenon with tribute from its empire.
      - Why reward the heirs of slave-trading kings?
    rebuttals:
      - text: Europe's palaces were built on slavery and conquest too, and nobody thinks that foreigners may therefore strip them. The maker's crimes give no title to the soldier who robbed him.
  - id: vanish
    side: against
    answer_only: true
    label: objects that disappear
    claim: Returned artefacts may be sold or vanish into private hands.
    paraphrases:
      - Corrupt officials will flog them.
      - Pieces sent back to Congo turned up on the art market.
      - The public may never see them again.
    rebuttals:
      - text: A national treasure that has come home with cameras watching is about the hardest thing on earth to sell. Western museums have sold and mislaid pieces too, and nobody confiscates the rest.
  - id: fragile
    side: against
    answer_only: true
    label: the risk of moving them
    claim: Many artefacts are too fragile and costly to move.
    paraphrases:
      - They could break in transit.
      - Who pays for shipping and insurance?
      - Some have been in the same controlled room for a century.
    rebuttals:
      - text: Museums fly priceless objects round the world whenever there is an exhibition to sell. Things that survived being hauled away by sailing ship can manage a padded crate home.
  - id: our-history
    side: against
    answer_only: true
    label: part of our history now
    claim: Artefacts have become part of the history of the countries that hold them.
    paraphrases:
      - The Rosetta Stone is famous because Europeans deciphered it.
      - The marbles inspired Keats.
      - They've been here two hundred years.
    rebuttals:
      - text: Growing fond of something does not make it yours. If two centuries in a gallery create a bond, think what the far longer time at home created.
