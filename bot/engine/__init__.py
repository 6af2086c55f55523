"""The debate: read the motion, listen, plan, write and keep the flow."""
