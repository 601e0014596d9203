// Offers the way back to a seat that this browser has held, unless that is the link that has just failed.

const seat = localStorage.getItem("seat");
if (seat === location.pathname) {
  localStorage.removeItem("seat");
} else if (seat?.startsWith("/seat/")) {
  Object.assign(document.getElementById("back"), { href: seat, hidden: false });
}
