"""What a busy board writes in a day. A busy year is 365 of these.

One telephone line could take about 50 half-hour calls a day. This board has 100 callers, every day.
"""

ACTIVE_PLAYERS = 300
NEWCOMERS_A_YEAR = 500  # and as many retire
OWN_SHARE = 10  # one in so many of all that follows is the measuring player's

LEDGER_ROWS = 3000  # 30 a caller: a row for each of the day's 25 fights, and the vault, shops and interest
NEWS_ITEMS = 500  # half of them reports to one lord
MISSIVES = 100  # a tenth of them to All
BOOK_ENTRIES = 10
CHAT_LINES = 300  # on the wall and in the tavern
INBOX_MESSAGES = 300  # notes, their senders' copies, and notices
MATCHES = 30
CHALLENGE_RESULTS = 30
PACKETS = 100  # each way
DEEDS = 5
COMPLAINTS = 1
CALLS = 300  # each caller in three doors

NEW_DAYS = 7  # the week that the sysop's watch on gold covers
AGED_DAYS = TODAY = 10 * 365  # the calendar is the same on both realms
LONGEST_PAGE = 100  # rows. What a week gives too few of, the new realm has this many of
