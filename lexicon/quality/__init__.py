"""The gates that a build must pass, and the audit of its definitions."""

import os

os.environ["GX_ANALYTICS_ENABLED"] = "false"  # Great Expectations reads this as it is imported
