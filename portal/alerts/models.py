from django.conf import settings
from django.db import models


class Subscription(models.Model):
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, primary_key=True, related_name="+"
    )
    feed_key = models.CharField(max_length=43, blank=True, db_index=True)
    email = models.EmailField(blank=True)
    email_key = models.CharField(max_length=43, blank=True, db_index=True)  # known only to that mailbox
    is_confirmed = models.BooleanField(default=False)
    mailed_number = models.BigIntegerField(default=0)  # the last message of the player's that was mailed
    mailed_at = models.DateTimeField(null=True)
