"""Bots that play a quest as one table of bright children would. They see what players see, and draw no lots.

job       something that the table wants done: a hunt, an escort, a story item to fetch or to deliver
crew      the heroes who take a job on
pressing  said of a job that cannot wait for tomorrow, and is worth every hour of overtime
chore     what a hero with no job does: shop, drink, look under the fog
"""
