<?xml version="1.0" encoding="utf-8"?>
<!-- Without this file, a restored store takes an origin of its own. -->
<full-backup-content>
    <exclude domain="file" path="device.data" />
</full-backup-content>
