#include <iostream>
#include <string>
using namespace std;

int main() {
    string s;
    getline(cin, s);
    int p = s.find(' ');
    string first = s.substr(0, p);
    string last = s.substr(p + 1);
    cout << last + " " + first << endl;
}
