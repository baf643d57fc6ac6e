-- A game is over for a player who has left it, even while the others play on.
UPDATE "Player" player SET urgency = 0, offer = NULL, conditions = NULL
WHERE urgency = 1 AND ("isBankrupt" OR EXISTS (
  SELECT FROM "GameEvent" event
  WHERE event."gameId" = player."gameId" AND event.seat = player.seat
    AND event.kind IN ('resign', 'timeout')));
