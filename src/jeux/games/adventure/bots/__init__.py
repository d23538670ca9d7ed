"""The bots play a quest as one table of bright children would. They see what players see, and draw no lots.

They list *missions* from the objectives and the map: a creature to fight, a villager to escort, a story item to fetch
or to deliver. Each mission in turn takes the heroes that it needs. An *urgent* one cannot wait for tomorrow, and is
worth every hour of overtime. A hero with no mission shops, drinks, or looks under the fog.
"""
