<?xml version="1.0" encoding="utf-8"?>
<!-- As backup.xml, for Android 12 and newer. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="file" path="device.data" />
    </cloud-backup>
    <device-transfer>
        <exclude domain="file" path="device.data" />
    </device-transfer>
</data-extraction-rules>
