format: 1
id: corporate-responsibility
name: What companies owe
first:
  text: A company lives off the society around it, and owes that society more than staying just inside the law.
  weighing:
    - A slightly smaller return is something that investors can bear. The damage done in earning it falls on people who cannot.
    - You are relying on perfect laws that we do not have. I am asking what firms should do in the world as it is.
  points:
    - id: own-mess
      label: answering for the damage
      claim: Companies must answer for the harm that their profits are built on.
      paraphrases:
        - If you make money from it, you are responsible for what it does.
        - Firms should not dump their costs on everybody else.
        - Fashion brands are to blame for the sweatshops that sew their clothes.
        - The mine poisoned the river, so the mine should clean it up.
      paths:
        - chain: '[SUBJECT] | + strengthens | corporate accountability | - prevents | harm to communities'
          because: firms have to count costs that they used to pass on
          ends: bad
        - chain: '[SUBJECT] | - weakens | corporate accountability | - prevents | harm to communities'
          because: firms can keep the gains and pass on the costs
          ends: bad
      impact: The people who breathe the fumes or work the shifts never see a dividend. They are paying for somebody else's profit.
      rebuttals:
        - kind: deny
          text: Answering for harm is what courts and regulators are for. A company that sets its own penance will always find that it owes very little.
        - kind: turn
          text: Blame companies for every harm near their business, and they pull out of the poorest places first. The people there lose the wage and keep the problem.
      defence: No regulator sees inside a business as well as the people who run it. They know of the harm first and can stop it most cheaply.
      question: If the company keeps the profit, why should somebody else keep the damage?
    - id: law-lags
      label: the gaps in law
      claim: The law is too slow and weak to be a company's only conscience.
      paraphrases:
        - Just because it is legal does not make it right.
        - Firms lobby for weak rules and then say that they only follow the rules.
        - AI labs move years faster than any regulator.
        - Multinationals operate where there is no labour law worth the name.
      paths:
        - chain: '[SUBJECT] | + encourages | corporate restraint | - prevents | unregulated harm'
          because: managers have to ask what is right as well as legal
          ends: bad
        - chain: '[SUBJECT] | - erodes | corporate restraint | - prevents | unregulated harm'
          because: managers need only ask whether anything forbids what they plan
          ends: bad
      impact: Rules get written after the disaster. Everyone hurt before then had only the company's own standards to protect them.
      rebuttals:
        - kind: deny
          text: A firm that bends weak laws will hardly be stopped by its conscience. Its rivals undercut any scruple, so only a better law does the job.
        - kind: turn
          text: Trusting firms to fill the gaps keeps the law weak. Every voluntary code is waved at legislators as a reason to do nothing.
      defence: I want better laws too, but they take years and stop at the border. And firms that already hold a higher standard are the ones that lobby for it.
      question: If a company knows that something is harmful and the law has not caught up, should it carry on?
    - id: stakeholders
      label: what firms owe back
      claim: Companies owe something to the workers and communities that made them successful.
      paraphrases:
        - Shareholders are not the only people with a stake in a business.
        - Firms use our roads, schools and courts, so they should give back.
        - The town gave that factory three generations and deserves more than a closure notice.
        - Drug firms build on public research and owe the public fair prices.
      paths:
        - chain: '[SUBJECT] | + protects | workers and communities | + sustain | shared prosperity'
          because: people beyond the owners count when decisions are made
          ends: good
        - chain: '[SUBJECT] | - neglects | workers and communities | + sustain | shared prosperity'
          because: only the owners count when decisions are made
          ends: good
      impact: An investor can sell up in a second. A worker or a town has put in decades and has nowhere else to take them.
      rebuttals:
        - kind: deny
          text: Companies already pay workers and communities back, in wages and taxes. You are presenting a second bill with no amount written on it.
        - kind: turn
          text: A firm that tries to repay everybody can never close or change anything. It slowly fails, and then its workers and its town have nothing.
      defence: Wages pay for the hours. They do not pay for the risk of building a whole life around one employer, and firms are happy to ask for that loyalty.
      question: Why should someone who bought shares last week count for more than someone who gave the firm their working life?
    - id: good-business
      label: trust as an asset
      claim: Companies that behave well earn the loyalty of customers and staff.
      paraphrases:
        - Doing the right thing is good for business in the long run.
        - Chasing quick profit wrecks the brand.
        - The best graduates will not work for a firm they are ashamed of.
        - Shoppers pay more for coffee when the growers are treated fairly.
      paths:
        - chain: '[SUBJECT] | + builds | trust in business | + supports | lasting prosperity'
          because: people notice when a firm gives up something for a principle
          ends: good
        - chain: '[SUBJECT] | - erodes | trust in business | + supports | lasting prosperity'
          because: people notice when a firm will do anything for money
          ends: good
      impact: A firm that people trust keeps its best staff and survives its bad years. Every job in it is safer for that.
      rebuttals:
        - kind: deny
          text: Customers say that they care about good behaviour and then buy whatever is cheapest. Some of the least loved companies are the most profitable.
        - kind: turn
          text: If good behaviour pays, then ordinary profit-seeking will deliver it. You only need a duty for the cases where it loses money, and there your argument runs out.
      defence: It pays over years, and bonuses are paid over months. A sense of duty is what gets a manager past the tempting shortcut.
      question: Would you stay loyal to a firm that you knew would cheat you whenever it was legal?
    - id: power-to-act
      label: the power to act
      claim: Large companies have the reach to drive change that governments cannot.
      paraphrases:
        - With that much power comes responsibility.
        - When big business moves, whole industries and societies follow.
        - One supermarket can raise standards on thousands of farms with a single contract.
        - Lawmakers backed down once major employers threatened to leave the state.
      paths:
        - chain: '[SUBJECT] | + mobilises | corporate influence | + speeds up | social progress'
          because: one decision by a big firm reaches thousands of suppliers and customers
          ends: good
        - chain: '[SUBJECT] | - wastes | corporate influence | + speeds up | social progress'
          because: the firms best placed to help have reason to stand aside
          ends: good
      impact: A big firm can change conditions across many countries with one contract. For the people at the far end, that is help which no election was going to bring.
      rebuttals:
        - kind: turn
          text: The reach of large companies is a reason to keep them out of moral causes. The same muscle will be used for causes that you hate, and you will have no vote on it.
        - kind: shrink
          text: Companies put their reach behind a change once it is already popular. They arrive after the hard part and take the credit.
      defence: These firms shape our lives whether they mean to or not. Doing nothing with that power is also a choice, and it favours whatever is already going wrong.
      question: If a company could end an abuse with one decision, what is its excuse for not doing so?
second:
  text: A company serves society by making what people want at a price that they will pay. Right and wrong are for citizens to settle, through laws that bind everyone.
  weighing:
    - A law binds every firm and can be changed by voters. A company's conscience binds nobody and lasts until the next bad year.
    - The good that a business does by trading is large and certain. The good that it does by moralising is small and mostly for show.
  points:
    - id: unelected-bosses
      label: unelected bosses
      claim: Nobody elected company bosses to decide what is good for society.
      paraphrases:
        - Moral questions belong to voters and parliaments, not to boardrooms.
        - Corporate activism lets the rich impose their values on the rest of us.
        - A payment company should not decide which causes can raise money.
        - Why should a few fund managers set the country's energy policy?
      paths:
        - chain: '[SUBJECT] | - limits | boardroom rule | - undermines | democratic control'
          because: contested questions are left for voters to settle
          ends: good
        - chain: '[SUBJECT] | + extends | boardroom rule | - undermines | democratic control'
          because: a few executives end up settling questions that divide the public
          ends: good
      impact: In an election everyone has one vote. When companies decide, your say depends on how much you own.
      rebuttals:
        - kind: deny
          text: Bosses who act responsibly are deciding how their own firm behaves, which they must do anyway. Voters remain free to overrule them with a law.
        - kind: turn
          text: Unelected bosses already shape society, by lobbying for whatever pays. Asking them to consider the public puts a limit on that power.
      defence: When a few firms control what everyone needs, their house rules are laws in all but name. Calling that a duty gives them a licence to go further.
      question: Will you still want bosses acting on their values when those values are the opposite of yours?
    - id: window-dressing
      label: virtue for show
      claim: Corporate virtue is mostly a show that shields firms from real scrutiny.
      paraphrases:
        - It is just PR, and they drop it the moment it costs money.
        - Voluntary pledges are a way of heading off regulation.
        - Oil firms plant a few trees and carry on drilling.
        - The brand tweets about justice while it crushes its own union.
      paths:
        - chain: '[SUBJECT] | - discourages | corporate posturing | - delays | real reform'
          because: firms get less credit for saying the right things
          ends: good
        - chain: '[SUBJECT] | + rewards | corporate posturing | - delays | real reform'
          because: a pledge costs much less than changing how the money is made
          ends: good
      impact: The public relaxes and the regulator backs off. Those being harmed get a slogan where they might have had a right.
      rebuttals:
        - kind: turn
          text: Even a promise made for show is a hostage. Staff, journalists and courts can hold a firm to its own words, which they cannot do if it says nothing.
        - kind: shrink
          text: Some corporate virtue is for show, but motives matter less than results. A wage raised for the sake of good publicity still pays the rent.
      defence: The firm picks the promise, measures the result and writes the report. When it misses the target, it quietly announces a new one.
      question: What happens to a company that drops its fine promises as soon as they become expensive?
    - id: owners-money
      label: other people's money
      claim: Managers have no right to spend other people's money on their own causes.
      paraphrases:
        - A company's duty is to its shareholders.
        - If executives want to be generous, they can use their own salaries.
        - That is pensioners' savings being spent on the boss's pet charity.
        - Fund managers should get the best return and let savers choose what to give.
      paths:
        - chain: '[SUBJECT] | + protects | returns for savers | + fund | secure retirements'
          because: managers are held to the job that they were hired for
          ends: good
        - chain: '[SUBJECT] | - reduces | returns for savers | + fund | secure retirements'
          because: managers can put their own causes ahead of the owners
          ends: good
      impact: Shareholders include ordinary people with a pension. The boss gets the applause, and they get the bill without being asked.
      rebuttals:
        - kind: deny
          text: Owners are people too, who breathe the air and live in the towns. Few of them hired managers to make every last penny at any cost to others.
        - kind: outweigh
          text: Handling other people's money does not excuse you from decency. Owners cannot hire someone to do what it would be wrong to do themselves.
      defence: Owners do have values, and they all have different ones. Give them their returns and each can back the cause that they believe in.
      question: Why should a saver pay for a cause that the chief executive picked?
    - id: profit-serves
      label: sticking to the job
      claim: Companies do most good by making good products at low prices.
      paraphrases:
        - Business helps society through jobs, goods and taxes, so let it get on with that.
        - Social missions distract firms and add costs that customers pay.
        - A drug company saves lives by making drugs, not by running campaigns.
        - Cheap groceries do more for poor families than any supermarket charity.
      paths:
        - chain: '[SUBJECT] | + sharpens | business focus | + delivers | affordable goods'
          because: managers have one clear goal to be judged against
          ends: good
        - chain: '[SUBJECT] | - blurs | business focus | + delivers | affordable goods'
          because: managers must juggle goals that nobody can measure
          ends: good
      impact: Every extra mission ends up in the price. Comfortable customers may enjoy paying it, but those on a tight budget just get less.
      rebuttals:
        - kind: deny
          text: A low price is no proof of doing good. Often it is low because a worker or a river is paying the rest.
        - kind: shrink
          text: Making good products and behaving decently are hardly rivals. Firms juggle many goals already, and this one costs a sliver of what they earn.
      defence: Where a price hides real harm, pass a law for every firm. Short of that, a boss with many goals has an excuse for failing at all of them.
      question: Which has done more for ordinary people, the things that companies make or the causes that they adopt?
    - id: politicised-market
      label: politics in everything
      claim: When companies take sides, work and shopping become another political battlefield.
      paraphrases:
        - Corporate activism alienates half the customers and divides the staff.
        - We need some places that are free from politics.
        - Now even the beer you drink says how you vote.
        - Employees who disagree with the firm's stance keep their heads down or leave.
      paths:
        - chain: '[SUBJECT] | + preserves | neutral ground | - eases | social division'
          because: people can trade and work together without agreeing on politics
          ends: bad
        - chain: '[SUBJECT] | - destroys | neutral ground | - eases | social division'
          because: buying or working somewhere starts to signal a political side
          ends: bad
      impact: Work and trade are among the last places where people who disagree still cooperate. Nobody should need the right opinions to earn a living.
      rebuttals:
        - kind: deny
          text: Companies cannot avoid taking sides. Whom they hire, supply and lobby is already political, and silence just backs the way things are.
        - kind: outweigh
          text: Some friction at work is a small price when people's rights are at stake. The calm that you miss was only comfortable for those who were unaffected.
      defence: A firm can treat everyone fairly without declaring a creed. Once it speaks on one dispute, it is pressed to speak on all of them.
      question: What is it like to work for a company that has publicly declared your beliefs to be wrong?
