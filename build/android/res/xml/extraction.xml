<?xml version="1.0" encoding="utf-8"?>
<!-- Android 12 and later read this in place of backup.xml. A move from phone to phone has no
     limit of 25 MB, so it takes the replays too. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="file" path="replays" />
    </cloud-backup>
    <device-transfer />
</data-extraction-rules>
