<?xml version="1.0" encoding="utf-8"?>
<!-- A backup of more than 25 MB is not made at all, and the replays soon pass that.
     From Android 12 on, a move from phone to phone ignores these rules and takes everything. -->
<full-backup-content>
    <exclude domain="file" path="replays" />
</full-backup-content>
