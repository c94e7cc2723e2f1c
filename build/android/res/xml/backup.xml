<?xml version="1.0" encoding="utf-8"?>
<!-- Without this file, a restored store takes an origin of its own. The rules for a transfer from
     phone to phone came with Android 12, which Debian's framework does not know. -->
<full-backup-content>
    <exclude domain="file" path="device.data" />
</full-backup-content>
